import { type Choices, type Generator, nearestOf, numberOption, option } from '@/core/generation/generator'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { Random } from '@/core/random'
import { METRE } from '../shared/physics/body'
import type { Board } from './board'
import { check, start } from './rules'
import { type Feature, featuresFor, sketch } from './sketch'
import { solve } from './solver/solve'

const MOST_ACTIONS = 5
const SKETCHES = 1200
const SKETCHES_A_CHOICE = 400
const PROOFS = 4
const FEATURES: Readonly<Record<string, readonly Feature[]>> = {
  mixed: ['catcher', 'bubble', 'blower', 'bumper', 'spikes'],
  ropes: ['catcher'],
  bubbles: ['bubble'],
  blowers: ['blower'],
  bumpers: ['bumper'],
  spikes: ['spikes'],
}
const SIZES: Readonly<Record<string, readonly [number, number]>> = {
  upright: [8, 10],
  tall: [8, 13],
  wide: [13, 9],
}

function generate(actions: number, choices: Choices, seed: string): Board | undefined {
  const { features = 'mixed', field = 'upright', pickups = '3' } = choices
  const [random, [width, height] = [8, 10]] = [new Random(seed), SIZES[field]]
  const brief = {
    width: width * METRE,
    height: height * METRE,
    actions,
    pickups: Number(pickups),
  }
  const sketched = (): Board | undefined => {
    let chosen: Feature[] = []
    for (let tries = 0; tries < SKETCHES; tries++) {
      // A choice is kept for many tries, or the plainest levels would always be the first to work.
      if (tries % SKETCHES_A_CHOICE === 0) chosen = featuresFor(actions, FEATURES[features] ?? [], random)
      const board = sketch({ ...brief, features: chosen }, random)
      if (board && check(board).length === 0) return board
    }
    return undefined
  }
  return nearestOf(PROOFS, () => {
    const board = sketched()
    const verdict = board && solve(board, start(board), { nodes: DEFAULT_BUDGET })
    const found = verdict?.type === 'solved' ? verdict.findings?.acts : undefined
    return board && found && { made: board, miss: Math.abs(found.length - actions) }
  })
}

export const generator: Generator<Board> = {
  measure: 'Actions',
  options: [
    option('features', 'Features', {
      mixed: 'A mix of all',
      ropes: 'Ropes only',
      bubbles: 'Bubbles',
      blowers: 'Blowers',
      bumpers: 'Bumpers',
      spikes: 'Spikes',
    }),
    option('field', 'Field', { upright: '8 × 10 m', tall: '8 × 13 m', wide: '13 × 9 m' }),
    numberOption('pickups', 'Pick-ups', [3, 2, 1, 0], (count) => ['None', 'One', 'Two', 'Three'][count] ?? ''),
  ],
  range: ({ features }) => {
    // One action cuts the last rope, and these take another.
    const least = features === 'bubbles' || features === 'blowers' ? 2 : 1
    return { least, most: MOST_ACTIONS, from: least, to: 4 }
  },
  look: ({ load, goal, pieces }) =>
    [{ ...load, role: 'load' }, { ...goal, role: 'goal' }, ...pieces].map(
      ({ role, x, y }) => `${role} ${Math.round(x / (2 * METRE))} ${Math.round(y / (2 * METRE))}`,
    ),
  generate,
}
