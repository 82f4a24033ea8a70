import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react'
import { type Cell, clampInto, isInside, ORIGIN, plus, sameCell } from '@/core/grid'
import { message, type Value } from '@/core/messages/message'
import type { PlayProps } from '@/kinds/view-contract'
import { hasModifier } from '@/ui/device/keys'
import { squareIn } from '@/ui/grid/svg'
import { arrowOf } from '@/ui/shortcuts'
import { useGesture } from '@/ui/use-gesture'
import { type Board, indexOf, sizeOf } from '../../shared/matching/board'
import type { Beat, State } from '../../shared/matching/state'
import { describeContents } from '../../shared/matching/view/describe'
import { Field, type Motion } from '../../shared/matching/view/Field'
import { scenesOf } from '../../shared/matching/view/scenes'
import { Table } from '../../shared/matching/view/Table'
import { useScenes } from '../../shared/matching/view/use-scenes'
import { apply } from '../rules'
import type { Move } from '../state'
import { Blasts } from './Blasts'
import { cast } from './cast'
import styles from './play.module.css'
import { swapping, towards } from './swapping'

/** In cells: a drag that ends past this is a swap, and a press that never gets so far is a tap. */
const SWAP_SHARE = 0.3

interface Grip extends Move {
  readonly share: number
  readonly isTap: boolean
}

export function Play(props: PlayProps<Board, State, Move>): ReactNode {
  const { board, state, isOver } = props
  const size = sizeOf(board)
  const { scene, take, show } = useScenes(props)
  const [picked, setPicked] = useState<Cell>()
  const [cursor, setCursor] = useState(ORIGIN)
  const [usesKeys, setUsesKeys] = useState(false)
  const [outcome, setOutcome] = useState<Value>()
  const isIdle = !isOver && !scene
  // biome-ignore lint/correctness/useExhaustiveDependencies: a gem is let go when the position changes under it
  useEffect(() => setPicked(undefined), [state, isOver])

  const hasGem = (cell: Cell): boolean => isInside(cell, size) && !!state.gems[indexOf(board, cell)]
  const trySwap = (from: Cell, to: Cell, share = 0): void => {
    setPicked(undefined)
    if (!hasGem(from) || !hasGem(to)) return
    const move = { from, to }
    const beats: Beat[] = []
    const step = apply(board, state, move, beats)
    if ('rejected' in step) {
      show([swapping('refuse', state, move, share)])
      setOutcome(step.rejected)
    } else {
      show([swapping('slide', state, move, share), ...scenesOf('match3', board, state, beats)], move)
      setOutcome(message(beats.at(-1)?.type === 'shuffle' ? 'match3.reshuffled' : 'match3.matched'))
    }
  }
  const tap = (cell: Cell): void => {
    if (picked && Math.abs(picked.x - cell.x) + Math.abs(picked.y - cell.y) === 1) trySwap(picked, cell)
    else setPicked(hasGem(cell) && !(picked && sameCell(picked, cell)) ? cell : undefined)
  }
  const input = useGesture<Grip>({
    isDisabled: !isIdle,
    dependsOn: [state],
    start({ cell }): Grip | undefined {
      setUsesKeys(false)
      if (hasGem(cell)) setCursor(cell)
      else setPicked(undefined)
      return hasGem(cell) ? { from: cell, to: cell, share: 0, isTap: true } : undefined
    },
    move({ from, isTap }, { distance: { x, y } }): Grip {
      const to = plus(from, Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) })
      const reach = Math.min(1, Math.max(Math.abs(x), Math.abs(y)))
      return { from, to: hasGem(to) ? to : from, share: hasGem(to) ? reach : 0, isTap: isTap && reach < SWAP_SHARE }
    },
    end({ from, to, share, isTap }): void {
      if (isTap) tap(from)
      else if (share >= SWAP_SHARE) trySwap(from, to, share)
    },
    onEscape: () => setPicked(undefined),
  })
  const grip = input.gesture
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isOver || hasModifier(event)) return
    const arrow = arrowOf(event)
    const canAct = isIdle && !grip
    if (event.key === 'Escape' && picked) setPicked(undefined)
    else if (arrow) {
      setOutcome(undefined)
      if (canAct && (picked || event.shiftKey)) trySwap(cursor, plus(cursor, arrow))
      setCursor(clampInto(plus(cursor, arrow), size))
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (canAct) tap(cursor)
    } else return
    setUsesKeys(true)
    event.preventDefault()
  }

  const held = (cell: Cell): Motion | undefined => {
    const to = grip && towards(grip, cell, grip.share)
    return to && { name: 'held', to }
  }
  const lifted = grip?.isTap ? grip.from : picked
  const contents = describeContents(cast, board, state, cursor)
  return (
    <Table
      {...{ cast, board, state, isOver, scene, input, outcome, onKeyDown }}
      cursor={usesKeys ? cursor : undefined}
      place={usesKeys && message(picked ? 'match3.picked' : 'match3.cursor', { contents })}
    >
      <Field cast={cast} board={board} state={scene?.state ?? state} take={take} motionAt={scene?.motionAt ?? held} />
      {scene?.blasts && <Blasts key={take} blasts={scene.blasts} size={size} />}
      {lifted && <rect className={styles.picked} {...squareIn(lifted, 0.04)} rx={0.16} />}
    </Table>
  )
}
