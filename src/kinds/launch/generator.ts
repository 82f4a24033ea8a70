import { type Generator, numberOption, option } from '@/core/generation/generator'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { Random } from '@/core/random'
import { type Board, type Material, METRE, posesOf } from './board'
import { boardOf, type Draft, standing, storey, targetOn } from './building'
import { settle } from './physics/shot'
import { check, start } from './rules'
import { solve } from './solver/solve'

const MAX_TARGETS = 4
/** About how wide one is. */
const HUT = 3 * METRE
const MIXES: Readonly<Record<string, readonly Material[]>> = {
  mixed: ['wood', 'wood', 'glass', 'stone'],
  light: ['wood', 'glass'],
  heavy: ['stone', 'stone', 'wood'],
}

/** A hut with one target or two, perhaps on a rock. */
function tower(random: Random, mix: readonly Material[], x: number, targets: number): Draft[] {
  const material = (): Material => random.pick(mix) ?? 'wood'
  const floor = 600 * random.below(3)
  const top = floor + 1600 + 200 * random.below(4)
  const isSheltered = targets > 1 || random.below(3) > 0
  const crown =
    targets > 1 || !isSheltered
      ? targetOn(x, top)
      : standing('roof', material(), x, top, 1800, 600 + 200 * random.below(2))
  return [
    ...(floor > 0 ? [standing('box', 'rock', x, 0, 2800, floor)] : []),
    ...storey(material(), x, floor, top - floor),
    ...(isSheltered ? [targetOn(x, floor)] : []),
    crown,
  ]
}

function generate(targets: number, mix: readonly Material[], spare: number, random: Random): Board | undefined {
  const nearer = targets > 2 ? 2 - random.below(MAX_TARGETS + 1 - targets) : random.below(targets)
  const far = 13_200 + 200 * random.below(7)
  const near = far - 3000 - 200 * random.below(4)
  const guard = standing('box', random.pick(mix) ?? 'wood', near - 2000, 0, 400, 1600 + 400 * random.below(4))
  const drafts = [
    ...(random.below(2) > 0 ? [guard] : []),
    ...(nearer > 0 ? tower(random, mix, near, nearer) : []),
    ...tower(random, mix, far, targets - nearer),
  ]
  const board = boardOf(drafts, (nearer > 0 ? 2 : 1) + spare)
  const poses = posesOf(board)
  if (check(board).length > 0 || settle(board, poses).poses !== poses) return undefined
  const verdict = solve(board, start(board), { nodes: DEFAULT_BUDGET })
  return verdict.type === 'solved' && verdict.findings?.lucky?.length !== verdict.solution.length ? board : undefined
}

export const generator: Generator<Board> = {
  measure: 'Targets',
  options: [
    option('materials', 'Materials', {
      mixed: 'Wood, glass and stone',
      light: 'Wood and glass',
      heavy: 'Mostly stone',
    }),
    numberOption('spare', 'Spare shots', [1, 2, 0], (shots) => ['None', 'One', 'Two'][shots] ?? ''),
  ],
  range: () => ({ least: 1, most: MAX_TARGETS, from: 1, to: 3 }),
  look: ({ pieces }) =>
    pieces.map(({ material, shape, x, y }) => `${material} ${shape} ${Math.round(x / HUT)} ${Math.round(y / METRE)}`),
  generate: (target, { materials = 'mixed', spare = '1' }, seed) =>
    generate(target, MIXES[materials] ?? [], Number(spare), new Random(seed)),
}
