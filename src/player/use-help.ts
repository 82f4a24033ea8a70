import { useEffect, useState } from 'react'
import { hintsLeft, type PlayableLevel } from '@/core/play/game'
import type { Hint } from '@/core/play/hint'
import type { Run } from '@/core/play/run'
import { plural } from '@/core/text/words'
import type { LiveGame } from './use-game'
import { type StartHintWorker, useHint } from './use-hint'

export interface Help {
  readonly left: number
  /** The hint to show: in full once it is asked for, and as a glow while the player is idle. */
  readonly shown?: { readonly hint: Hint; readonly isSubtle: boolean }
  readonly words?: string
  ask(): void
  /** The player has touched something. */
  stir(): void
}

function wordsFor(hint: Hint | undefined): string | undefined {
  if (!hint) return 'Thinking…'
  if (hint.type === 'undo') return `This will not work out. Undo ${plural(hint.steps, 'move')}.`
  if (hint.type === 'restart') return 'This will not work out. Restart the level.'
  return hint.type === 'unknown' ? 'No way on was found from here. That cost no hint.' : undefined
}

export function useHelp(
  { game, rules, act }: LiveGame,
  startWorker: StartHintWorker,
  level: PlayableLevel,
  run: Run | undefined,
): Help {
  const hint = useHint(startWorker, level, run)
  const time = game.clocks.get(level.id) ?? 0
  const [stirred, setStirred] = useState({ seed: '', at: 0 })
  // A request belongs to its position, so the next move ends it, and asking twice there costs once.
  const [request, setRequest] = useState<{ readonly state: unknown; readonly isPaid: boolean }>()
  const isAsked = run?.phase === 'playing' && request?.state === run.state
  const isOwed = isAsked && !request?.isPaid && hint !== undefined && hint.type !== 'unknown'
  useEffect(() => {
    if (!isOwed) return
    setRequest((asked) => asked && { ...asked, isPaid: true })
    act({ type: 'hint' })
  })
  const lastAction = Math.max(
    stirred.seed === run?.seed ? stirred.at : 0,
    run?.startedAt ?? 0,
    run?.events.at(-1)?.at ?? 0,
  )
  const isIdle = rules.hintDelay > 0 && time - lastAction >= rules.hintDelay * 1000
  const left = hintsLeft(rules, game)
  return {
    left,
    shown: hint && (isAsked || isIdle) ? { hint, isSubtle: !isAsked } : undefined,
    words: isAsked ? wordsFor(hint) : undefined,
    ask: () =>
      void (left > 0 && !isAsked && run?.phase === 'playing' && setRequest({ state: run.state, isPaid: false })),
    stir: () => setStirred({ seed: run?.seed ?? '', at: time }),
  }
}
