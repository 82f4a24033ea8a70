import { useEffect, useEffectEvent, useState } from 'react'
import { type Game, type GameAction, type GameRules, startGame, step } from '@/core/play/game'
import { usePlayClock } from './clock'

const TICK_MILLISECONDS = 100

export interface LiveGame {
  readonly game: Game
  now(): number
  act(action: GameAction): void
  /** A new player, who first does these things. */
  reset(opening: readonly GameAction[]): void
}

/** Feeds the pure rules with real time. */
export function useGame(rules: GameRules, newSeed: () => string, firstOpening: readonly GameAction[]): LiveGame {
  const now = usePlayClock()
  const fresh = (opening: readonly GameAction[]): Game => {
    const at = now()
    return opening.reduce((game, action) => step(rules, game, { ...action, at }), startGame(newSeed(), at))
  }
  const [game, setGame] = useState(() => fresh(firstOpening))
  const act = (action: GameAction): void => {
    const event = { ...action, at: now() }
    setGame((current) => step(rules, current, event))
  }
  const tick = useEffectEvent(() => act({ type: 'tick' }))
  useEffect(() => {
    const timer = setInterval(() => tick(), TICK_MILLISECONDS)
    return () => clearInterval(timer)
  }, [])
  return { game, now, act, reset: (opening) => setGame(fresh(opening)) }
}
