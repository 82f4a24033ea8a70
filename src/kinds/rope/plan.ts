import { compact } from '@/core/group'
import type { Insight } from '@/core/kind'
import { capitalised } from '@/core/text/words'
import { ACTIONS, type Board } from './board'
import { secondsOf } from './physics/film'
import { type Timed, WINDOW_REACH, widthOf } from './solver/windows'

const NOUNS = { cut: 'rope', pop: 'bubble', puff: 'blower' }

/** A plan as an insight carries it to the editor. */
export function marksOf(plan: readonly Timed[]): Insight['marks'] {
  const column = (key: 'tick' | 'piece' | 'from' | 'to'): number[] => plan.map((act) => act[key])
  return { ticks: column('tick'), pieces: column('piece'), from: column('from'), to: column('to') }
}

export function planIn(board: Board, marks: Insight['marks'] = {}): Timed[] {
  return (marks.ticks ?? []).flatMap((tick, at) => {
    const piece = board.pieces.find(({ id }) => id === marks.pieces?.[at])
    const action = piece && ACTIONS[piece.role]
    return action ? { tick, action, piece: piece.id, from: marks.from?.[at] ?? tick, to: marks.to?.[at] ?? tick } : []
  })
}

/** "Cut rope 2". */
export function describeAct({ action, piece }: Timed): string {
  return `${capitalised(action)} ${NOUNS[action]} ${piece}`
}

/** Whether the window goes on past where it was measured. */
export function isOpen({ tick, from, to }: Timed): boolean {
  return Math.max(to - tick, tick - from) >= WINDOW_REACH
}

export function describeWindow(act: Timed): string {
  return isOpen(act) ? `over ${secondsOf(WINDOW_REACH)} s` : `${secondsOf(widthOf(act))} s`
}

/** "Cut rope 2 can come 0.1 s earlier or 0.25 s later." */
export function describeLeeway(act: Timed): string {
  const [earlier, later] = [act.tick - act.from, act.to - act.tick].map(
    (ticks) => ticks > 0 && `${ticks >= WINDOW_REACH ? 'at least ' : ''}${secondsOf(ticks)} s`,
  )
  const ways = compact([earlier && `${earlier} earlier`, later && `${later} later`])
  return `${describeAct(act)} ${ways.length > 0 ? `can come ${ways.join(' or ')}` : 'wins at this moment only'}.`
}
