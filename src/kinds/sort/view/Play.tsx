import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react'
import { type Cell, plus } from '@/core/grid'
import { list, message, type Value } from '@/core/messages/message'
import type { PlayProps } from '@/kinds/view-contract'
import { hasModifier } from '@/ui/device/keys'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { Cursor } from '@/ui/grid/Cursor'
import { Drawing } from '@/ui/grid/Drawing'
import { grown } from '@/ui/grid/svg'
import { arrowOf } from '@/ui/shortcuts'
import { useTranslator } from '@/ui/translator'
import { useGesture } from '@/ui/use-gesture'
import { useTimeout } from '@/ui/use-move-animation'
import type { Board } from '../board'
import { boxOf, layoutOf, tubeAt, tubeBeside } from '../layout'
import { apply, type Move, type State, whyNotFrom } from '../rules'
import { isStuck } from '../stuck'
import { describeLock, describeMove, describeTube } from './describe'
import { Ball, usePaints } from './Layer'
import styles from './play.module.css'
import { type Pose, Rack } from './Rack'
import { holding, LIFT } from './scenes'
import { useTransfer } from './use-transfer'

/** In layers: a press that strays less than this is a tap. */
const TAP_SLACK = 0.5
const MARGIN = 0.15
const LARGEST_LAYER_PIXELS = 64
const REFUSAL_MILLISECONDS = 2500

interface Grip {
  readonly tube: number
  /** Once it is a drag. */
  readonly carried?: { readonly offset: Cell; readonly over?: number }
}

/** What the player has done since the position last changed. */
interface Turn {
  readonly position: string
  readonly picked?: number
  readonly told?: Value
}

export function Play(props: PlayProps<Board, State, Move>): ReactNode {
  const t = useTranslator()
  const paintOf = usePaints()
  const { board, state, isOver } = props
  const { scene: moving, position, make, skip } = useTransfer(props)
  const key = position.join()
  const [turn, setTurn] = useState<Turn>({ position: key })
  if (turn.position !== key && !moving) setTurn({ position: key })
  const picked = isOver ? undefined : turn.picked
  const [cursor, setCursor] = useState(0)
  const [usesKeys, setUsesKeys] = useState(false)
  const [refusal, setRefusal] = useState<{ readonly tube: number; readonly why: Value }>()
  useTimeout(refusal, REFUSAL_MILLISECONDS, () => setRefusal(undefined))
  const isDeadEnd = useMemo(() => isStuck(board, state), [board, state]) && !isOver && !moving

  const pick = (tube?: number): void => {
    setRefusal(undefined)
    setTurn({
      position: key,
      picked: tube,
      told: tube === undefined ? undefined : message('sort.picked', { number: tube + 1 }),
    })
  }
  const refuse = (tube: number, why: Value): void => {
    pick()
    setRefusal({ tube, why: describeLock(board, position, tube) ?? why })
  }
  const pour = (move: Move, offset: Cell): void => {
    const step = apply(board, position, move)
    if ('rejected' in step) refuse(move.to, step.rejected)
    else {
      setRefusal(undefined)
      setTurn({ position: step.state.join(), told: describeMove(board, position, step.state, move) })
      make({ ...move, before: position, after: step.state, offset })
    }
  }
  const tap = (tube: number): void => {
    const why = whyNotFrom(board, position, tube)
    if (picked === tube) pick()
    else if (picked !== undefined) pour({ from: picked, to: tube }, LIFT)
    else if (why) refuse(tube, why)
    else pick(tube)
  }
  const { gesture, svg, handlers } = useGesture<Grip>({
    isDisabled: isOver,
    dependsOn: [key],
    start({ point }): Grip | undefined {
      const tube = tubeAt(board, point)
      skip()
      setUsesKeys(false)
      if (tube === undefined) pick()
      return tube === undefined ? undefined : { tube }
    },
    move(grip, { point, distance }): Grip {
      const isDrag = grip.carried || Math.hypot(distance.x, distance.y) > TAP_SLACK
      if (!isDrag || whyNotFrom(board, position, grip.tube)) return grip
      const { x, y } = boxOf(board, grip.tube)
      // A ball rides above the finger, wherever its tube was pressed.
      const offset = plus(LIFT, board.style === 'ball' ? { x: point.x - x - 0.5, y: point.y - y } : distance)
      return { tube: grip.tube, carried: { offset, over: tubeAt(board, point) } }
    },
    end({ tube, carried }): void {
      setCursor(carried?.over ?? tube)
      if (!carried || carried.over === tube) tap(tube)
      else if (carried.over === undefined) pick()
      else pour({ from: tube, to: carried.over }, carried.offset)
    },
    onEscape: () => pick(),
  })
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isOver || gesture || hasModifier(event)) return
    const arrow = arrowOf(event)
    if (event.key === 'Escape' && picked !== undefined) pick()
    else if (arrow) {
      setCursor(tubeBeside(board, cursor, arrow))
      setTurn({ ...turn, told: undefined })
      setRefusal(undefined)
    } else if (event.key === 'Enter' || event.key === ' ') {
      skip()
      if (!event.repeat) tap(cursor)
    } else return
    setUsesKeys(true)
    event.preventDefault()
  }

  const held = gesture?.carried ? gesture.tube : picked
  const scene =
    moving ?? (held === undefined ? undefined : holding(board, state, held, gesture?.carried?.offset ?? LIFT))
  const poses = new Map<number, Pose>(scene?.poses)
  if (refusal && !poses.has(refusal.tube)) poses.set(refusal.tube, { isRefused: true })
  const over = gesture?.carried?.over
  const notice = refusal?.why ?? (isDeadEnd && message('sort.stuck'))
  const told = list('sentences', [turn.told ?? (!refusal && describeTube(board, position, cursor)), notice])
  const layout = layoutOf(board)
  return (
    <BoardSurface
      className={styles.play}
      takesFocus={!isOver}
      aria-busy={!!moving}
      spoken={t.format(told)}
      onKeyDown={onKeyDown}
      // A pick must not outlast a tutorial's step, whose next click would become a pour.
      onBlur={() => picked !== undefined && pick()}
      {...handlers}
    >
      <Drawing ref={svg} area={layout} margin={MARGIN} style={{ maxHeight: layout.height * LARGEST_LAYER_PIXELS }}>
        {over !== undefined && over !== held && (
          <rect className={styles.target} {...grown(boxOf(board, over), 0.28)} rx={0.4} />
        )}
        <Rack board={board} state={state} poses={poses} picked={picked} hasNumbers />
        {scene?.stream && <rect {...scene.stream.box} rx={0.07} fill={paintOf(scene.stream.layer).fill} />}
        {scene?.ball && <Ball {...scene.ball} />}
        {usesKeys && <Cursor cell={boxOf(board, cursor)} {...grown(boxOf(board, cursor), 0.24)} rx={0.3} />}
      </Drawing>
      <p className={styles.notice} dir={t.direction} aria-hidden>
        {notice && <span data-stuck={!refusal}>{t.format(notice)}</span>}
      </p>
    </BoardSurface>
  )
}
