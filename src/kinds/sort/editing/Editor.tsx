import { Dices } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { type Cell, ORIGIN } from '@/core/grid'
import { plural } from '@/core/text/words'
import type { EditorProps } from '@/kinds/view-contract'
import { Button } from '@/ui/Button'
import { hasModifier } from '@/ui/device/keys'
import { Cursor } from '@/ui/grid/Cursor'
import { grown } from '@/ui/grid/svg'
import { arrowOf } from '@/ui/shortcuts'
import { IdleBadge } from '@/ui/stage/Marks'
import { StageBoard } from '@/ui/stage/StageBoard'
import { useStage } from '@/ui/stage/use-stage'
import { useGesture } from '@/ui/use-gesture'
import { type Board, hasLock } from '../board'
import { COLOURS, type Colour, isHidden, nameOf } from '../colours'
import { coloursToDeal, isEmpty, layerAt, type Place, withTopsShown } from '../edits'
import { boxOf, layoutOf, tubeBeside } from '../layout'
import type { State } from '../rules'
import { Rack } from '../view/Rack'
import { moveTube, selectedIn, shuffle } from './actions'
import styles from './editing.module.css'
import { PALETTE_WIDTH, Palette } from './Palette'
import { commit, effectOf, endOf, extended, placeAt, placeIn, type Stroke, samePlace, squareOf } from './strokes'

const COLOUR_KEYS = '1234567890'
const COLOUR_STEPS: Readonly<Record<string, number>> = { ',': -1, '.': 1 }

function describePlace(board: Board, place: Place): string {
  const layer = layerAt(board, place)
  const contents = layer ? `${isHidden(layer) ? 'hidden ' : ''}${nameOf(layer)}` : 'free'
  const locked = hasLock(board.tubes[place.tube] ?? {}) ? ', locked' : ''
  return `Tube ${place.tube + 1}${locked}, place ${place.height + 1} from the bottom: ${contents}`
}

/** Up and down go on into the next row. */
function stepFrom(board: Board, { tube, height }: Place, arrow: Cell): Place {
  const next = placeIn(board, tube, height - arrow.y)
  if (next.height !== height) return next
  const beside = tubeBeside(board, tube, arrow)
  if (beside === tube) return next
  return placeIn(board, beside, arrow.y === 0 ? height : arrow.y * Number.POSITIVE_INFINITY)
}

export function Editor({ session, preview, faults, idleParts }: EditorProps<Board, State>): ReactNode {
  const { tool } = session
  const stage = useStage(layoutOf(session.board), PALETTE_WIDTH)
  const [colour, setColour] = useState<Colour>('R')
  const [place, setCursor] = useState<Place>({ tube: 0, height: 0 })
  const [usesKeys, setUsesKeys] = useState(false)
  const [pick, setPick] = useState<{ readonly board: Board; readonly place: Place }>()
  const cursor = placeIn(session.board, place.tube, place.height)
  const picked = tool === 'swap' && pick?.board === session.board ? pick.place : undefined
  const isWholeTube = tool === 'select' || tool === 'lock'
  // After a paste or an undo, the keys go on with the tube that it left selected.
  const selected = selectedIn(session)
  const [followed, setFollowed] = useState<Board>()
  if (followed !== session.board) {
    setFollowed(session.board)
    if (isWholeTube && selected[0] !== undefined && !selected.includes(cursor.tube))
      setCursor({ tube: selected[0], height: 0 })
  }

  const choose = (next: Colour): void => {
    setColour(next)
    session.chooseTool('paint')
    stage.focus()
  }
  const finish = (made: Stroke): void => {
    const [first] = made.places
    setPick(undefined)
    if (tool !== 'swap' || made.places.length > 1) commit(session, made, colour)
    else if (!picked) setPick(layerAt(session.board, first) ? { board: session.board, place: first } : undefined)
    else if (!samePlace(picked, first)) commit(session, { ...made, places: [picked, first] }, colour)
  }
  const {
    gesture: stroke,
    svg,
    handlers,
  } = useGesture<Stroke>({
    isDisabled: !!preview,
    dependsOn: [session.board],
    start({ point, event }): Stroke | undefined {
      const first = placeAt(session.board, point, isWholeTube)
      setUsesKeys(false)
      if (first) setCursor(first)
      else session.select([])
      return first && { places: [first], isAlternate: event.shiftKey }
    },
    move(sofar, { point }): Stroke {
      const next = placeAt(session.board, point, isWholeTube)
      return next ? extended(sofar, next) : sofar
    },
    end: finish,
  })
  const onKeyDown = (event: KeyboardEvent): void => {
    if (preview || hasModifier(event)) return
    const [arrow, step] = [arrowOf(event), COLOUR_STEPS[event.key]]
    const keyed = COLOURS.at(step ? (COLOURS.indexOf(colour) + step) % COLOURS.length : COLOUR_KEYS.indexOf(event.key))
    if (arrow) {
      const next = isWholeTube
        ? { tube: tubeBeside(session.board, cursor.tube, arrow), height: 0 }
        : stepFrom(session.board, cursor, arrow)
      if (event.shiftKey && tool === 'select') moveTube(session, cursor.tube, next.tube)
      setCursor(next)
    } else if (event.key === 'Enter') finish({ places: [cursor], isAlternate: event.shiftKey })
    else if (event.key === 'Escape' && picked) setPick(undefined)
    else if (event.key === 'Escape' && session.selection.length > 0) session.select([])
    else if (keyed && (step || COLOUR_KEYS.includes(event.key))) choose(keyed)
    else return
    setUsesKeys(true)
    event.preventDefault()
    event.stopPropagation()
  }
  const deal = (): void => {
    shuffle(session)
    stage.focus()
  }

  const board = withTopsShown(stroke ? effectOf(session.board, tool, stroke, colour) : session.board)
  const isMoving = stroke && tool === 'select' && stroke.places[0].tube !== endOf(stroke).tube
  const around = (tube: number): object => ({ ...grown(boxOf(board, tube), 0.26), rx: 0.3 })
  const outlined = stroke && tool === 'swap' ? endOf(stroke) : picked
  const painting = tool === 'paint' ? `. Painting ${nameOf(colour)}` : ''
  return (
    <StageBoard
      stage={stage}
      surface={svg}
      spoken={usesKeys && `${picked ? 'Picked. ' : ''}${describePlace(session.board, cursor)}${painting}`}
      hasCrosshair={!isWholeTube}
      beside={
        <>
          <Palette board={board} chosen={tool === 'paint' ? colour : undefined} onChoose={choose} />
          {isEmpty(board) && (
            <Button variant="primary" className={styles.deal} onClick={deal}>
              <Dices />
              Deal {plural(coloursToDeal(board), 'colour')}
            </Button>
          )}
        </>
      }
      onKeyDown={onKeyDown}
      {...handlers}
    >
      {(isMoving ? [endOf(stroke).tube] : selected).map((tube) => (
        <rect key={tube} className={styles.selected} {...around(tube)} />
      ))}
      <Rack
        board={board}
        state={preview ?? board.tubes.map(({ layers }) => layers)}
        isDraft={!preview}
        showsHidden
        hasNumbers
      />
      {!preview && !stroke && (
        <>
          {faults.map(
            ({ cell, message }) => cell && <rect key={message} className={styles.fault} {...around(cell.x)} />,
          )}
          {idleParts.map((part) => {
            const { x, y, height } = boxOf(board, Number(part) - 1)
            return <IdleBadge key={part} at={{ x: x + 0.5, y: y + height / 2 }} name="spare tube" scale={1.8} />
          })}
        </>
      )}
      {outlined && <rect className={styles.picked} {...grown(squareOf(board, outlined), 0.12)} rx={0.16} />}
      {usesKeys && (
        <Cursor cell={ORIGIN} {...(isWholeTube ? around(cursor.tube) : grown(squareOf(board, cursor), 0.18))} />
      )}
    </StageBoard>
  )
}
