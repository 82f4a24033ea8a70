import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react'
import { type Cell, clampInto, ORIGIN, plus, sameCell } from '@/core/grid'
import { list, message, type Value } from '@/core/messages/message'
import type { PlayProps } from '@/kinds/view-contract'
import { hasModifier } from '@/ui/device/keys'
import { arrowOf } from '@/ui/shortcuts'
import { useGesture } from '@/ui/use-gesture'
import { type Board, sizeOf } from '../../shared/matching/board'
import type { Beat, State } from '../../shared/matching/state'
import { describeContents } from '../../shared/matching/view/describe'
import { Field, type Motion } from '../../shared/matching/view/Field'
import { type Scene, scenesOf } from '../../shared/matching/view/scenes'
import { Table } from '../../shared/matching/view/Table'
import { useScenes } from '../../shared/matching/view/use-scenes'
import { game } from '../game'
import { colourAt, isLoop, type Move, type Path, steppedTo } from '../line'
import { apply } from '../rules'
import { cast } from './cast'
import { draggedTo } from './dragging'
import { Trail } from './Trail'

const NO_PATH: Path = []

interface Grip extends Move {
  readonly tip: Cell
  /** The dot that was pressed, for as long as the pointer has not left its cell. */
  readonly tapped?: Cell
}

export function Play(props: PlayProps<Board, State, Move>): ReactNode {
  const { board, state, isOver } = props
  const { scene, take, show } = useScenes(props)
  /** A line that is being built by taps or keys. */
  const [picked, setPicked] = useState(NO_PATH)
  const [popping, setPopping] = useState<Move & { readonly scene?: Scene }>()
  const [cursor, setCursor] = useState(ORIGIN)
  const [usesKeys, setUsesKeys] = useState(false)
  const [outcome, setOutcome] = useState<Value>()
  const isIdle = !isOver && !scene
  // biome-ignore lint/correctness/useExhaustiveDependencies: a line is let go when the position changes under it
  useEffect(() => setPicked(NO_PATH), [state, isOver])

  const colourOf = (cell?: Cell): number => colourAt(board, state, cell)
  const pick = (path: Path): void => {
    setPicked(path)
    setOutcome(undefined)
    setCursor((old) => path.at(-1) ?? old)
  }
  const finish = (path: Path): void => {
    pick(NO_PATH)
    const beats: Beat[] = []
    if ('rejected' in apply(board, state, { path }, beats)) return
    const scenes = scenesOf('dots', board, state, beats)
    show(scenes, { path })
    setPopping({ path, scene: scenes[0] })
    const colour = colourOf(path[0])
    const count = isLoop(path) ? state.gems.filter((each) => each === colour).length : path.length
    const cleared = message('dots.cleared', { count, dots: game.nameOf(colour, count) })
    setOutcome(list('sentences', [cleared, beats.at(-1)?.type === 'shuffle' && message('dots.reshuffled')]))
  }
  const tap = (cell: Cell): void => {
    const last = picked.at(-1)
    if (last && sameCell(last, cell)) finish(picked)
    else pick(steppedTo(board, state, picked, cell) ?? steppedTo(board, state, NO_PATH, cell) ?? NO_PATH)
  }
  const input = useGesture<Grip>({
    isDisabled: !isIdle,
    dependsOn: [state],
    start({ cell, point }): Grip | undefined {
      setUsesKeys(false)
      if (colourOf(cell)) setCursor(cell)
      else setPicked(NO_PATH)
      return colourOf(cell) ? { path: [cell], tip: point, tapped: cell } : undefined
    },
    move: ({ path, tapped }, { cell, point }) => ({
      path: draggedTo(board, state, path, point),
      tip: point,
      tapped: tapped && sameCell(tapped, cell) ? tapped : undefined,
    }),
    end: ({ path, tapped }) => (tapped ? tap(tapped) : finish(path)),
    onEscape: () => setPicked(NO_PATH),
  })
  const grip = input.gesture
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isOver || hasModifier(event)) return
    const [arrow, last] = [arrowOf(event), picked.at(-1)]
    if (event.key === 'Escape' && last) pick(NO_PATH)
    else if (arrow && last) {
      const next = steppedTo(board, state, picked, plus(last, arrow))
      if (next) pick(next)
      else setOutcome(message('dots.noLink'))
    } else if (arrow) {
      setOutcome(undefined)
      setCursor(clampInto(plus(cursor, arrow), sizeOf(board)))
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (isIdle && !grip) tap(cursor)
    } else return
    setUsesKeys(true)
    event.preventDefault()
  }

  const drag = grip?.tapped && picked.length > 0 ? undefined : grip
  const isFading = !!scene && scene === popping?.scene
  const path = isFading ? popping.path : (drag?.path ?? picked)
  const [colour, isClosed] = [colourOf(path[0]), isLoop(path)]
  const lifted = (cell: Cell): Motion | undefined =>
    (isClosed ? colourOf(cell) === colour : path.some((each) => sameCell(each, cell))) ? { name: 'lifted' } : undefined
  const contents = describeContents(cast, board, state, cursor)
  const place = isLoop(picked)
    ? message('dots.looped', { dots: game.nameOf(colour, picked.length) })
    : picked.length > 0
      ? message('dots.linked', { count: picked.length, contents })
      : usesKeys && message('dots.cursor', { contents })
  return (
    <Table
      {...{ cast, board, state, isOver, scene, input, outcome, place, onKeyDown }}
      cursor={usesKeys ? cursor : undefined}
    >
      <Field cast={cast} board={board} state={scene?.state ?? state} take={take} motionAt={scene?.motionAt ?? lifted}>
        {colour > 0 && <Trail board={board} path={path} colour={colour} tip={drag?.tip} isFading={isFading} />}
      </Field>
    </Table>
  )
}
