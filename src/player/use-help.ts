import { useEffect, useState } from 'react'
import type { Gesture } from '@/core/kind'
import { message, type Value } from '@/core/messages/message'
import { dueStep, hintsLeft, type PlayableLevel, unreadHints } from '@/core/play/game-state'
import type { Hint } from '@/core/play/hint'
import { isHintPaidFor, leadPaidFor, type Run } from '@/core/play/run'
import type { HintPool } from '@/workers/hints'
import type { LiveGame } from './use-game'
import { useHint } from './use-hint'

export interface Help {
  /** The solver's hints that are left in the game, and the written ones in this level. */
  readonly left: number
  readonly unread: number
  /** The part to light, with a hand once the hint is asked for. */
  readonly pointing?: { readonly part: string; readonly gesture?: Gesture }
  /** The move, once the hint is asked for. */
  readonly cue?: { readonly move: unknown }
  /** The button to light. */
  readonly urged?: 'undo' | 'restart' | 'hint'
  readonly words?: Value
  ask(): void
  /** Records user activity, which restarts the wait for the free hint. */
  markActive(): void
}

function show(
  hint: Hint | undefined,
  { kind, board }: PlayableLevel,
  { state }: Run,
): Pick<Help, 'pointing' | 'cue' | 'urged' | 'words'> {
  switch (hint?.type) {
    case 'move': {
      const gesture = kind.gesture(board, state, hint.move)
      return { pointing: { part: gesture.part, gesture }, cue: { move: hint.move }, words: gesture.words }
    }
    case 'undo':
      return { urged: 'undo', words: message('hint.undo', { count: hint.steps }) }
    case 'restart':
      return { urged: 'restart', words: message('hint.restart') }
    case 'unknown':
      if (!hint.back) return { words: message('hint.unknown') }
      return hint.back.type === 'undo'
        ? { urged: 'undo', words: message('hint.tryUndo', { count: hint.back.steps }) }
        : { urged: 'restart', words: message('hint.tryRestart') }
    default:
      return { words: message('hint.thinking') }
  }
}

/** On a device, the next input is the answer itself, so a free hint only suggests asking. */
function nudge(hint: Hint | undefined, level: PlayableLevel, run: Run): Pick<Help, 'pointing' | 'urged'> {
  const { pointing, urged } = show(hint, level, run)
  if (level.kind.device) return { urged: 'hint' }
  // A glow cannot say that going back is only a suggestion.
  return hint?.type === 'unknown' ? {} : { pointing: pointing && { part: pointing.part }, urged }
}

export function useHelp(
  { game, rules, act }: LiveGame,
  pool: HintPool,
  level: PlayableLevel,
  run: Run | undefined,
): Help {
  const hint = useHint(pool, level, run, rules)
  const time = game.clocks.get(level.id) ?? 0
  const [activity, setActivity] = useState({ seed: '', at: 0 })
  const [askedAt, setAskedAt] = useState<Run>()
  const open = run?.phase === 'playing' && !dueStep(game, level) ? run : undefined
  const isPaid =
    open !== undefined && (isHintPaidFor(level, open) || (hint?.type === 'move' && hint.isPaidFor === true))
  const isAsked = (isPaid && hint?.type !== 'unknown') || (open !== undefined && askedAt === open)
  useEffect(() => {
    if (!isAsked || isPaid || !hint || hint.type === 'unknown') return
    setAskedAt(undefined)
    act({ type: 'hint' })
  })
  const lastAction = Math.max(
    activity.seed === run?.seed ? activity.at : 0,
    run?.startedAt ?? 0,
    run?.events.at(-1)?.at ?? 0,
  )
  const isIdle = rules.hintDelay > 0 && time - lastAction >= rules.hintDelay * 1000
  const [left, unread] = [
    level.kind.isExternal ? 0 : hintsLeft(rules, game),
    unreadHints(level, game.visits.get(level.id)?.run),
  ]
  const ask = (): void => {
    if (open && unread > 0) act({ type: 'hint' })
    else setAskedAt(left > 0 ? open : undefined)
  }
  const lead = open && leadPaidFor(level, open)
  return {
    left,
    unread,
    ...(open && isIdle && nudge(hint, level, open)),
    ...(open && isAsked && (isPaid || !level.kind.device?.leads) && show(hint, level, open)),
    ...(lead && { words: lead }),
    ask,
    markActive: () => setActivity({ seed: run?.seed ?? '', at: time }),
  }
}
