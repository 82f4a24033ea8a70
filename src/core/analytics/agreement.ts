import { clamp } from '../grid'
import { formatNumber, plural } from '../text/words'

/** What a higher figure says about a level. */
export type Direction = 'harder' | 'easier'

/** With fewer levels, even a perfect match is too often luck to report. */
export const FEWEST_LEVELS = 8
/** Two ranks disagree when this share of the levels lies between them. */
const DISAGREEMENT = 0.25

/** One level's two figures. */
export interface Pair<Item> {
  readonly item: Item
  readonly ours: number
  readonly theirs: number
}

export interface Agreement {
  readonly count: number
  /** Spearman's, from −1 to 1. Undefined if either side has one value throughout. */
  readonly correlation?: number
  /** Its 95% interval, if there are enough levels. */
  readonly range?: readonly [number, number]
}

/** Each value's place among the others, from 0 to 1. Equal values share the middle of their places. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort()
  const ranks = new Map<number, number>()
  for (let start = 0, end = 1; start < sorted.length; end++) {
    if (sorted[end] === sorted[start]) continue
    ranks.set(sorted[start] ?? 0, (start + end) / 2 / sorted.length)
    start = end
  }
  return values.map((value) => ranks.get(value) ?? 0)
}

function rankPairs(pairs: readonly Pair<unknown>[]): [ours: number[], theirs: number[]] {
  return [ranksOf(pairs.map(({ ours }) => ours)), ranksOf(pairs.map(({ theirs }) => theirs))]
}

export function agreementOf(pairs: readonly Pair<unknown>[]): Agreement {
  const count = pairs.length
  const [ours, theirs] = rankPairs(pairs)
  const product = (left: number[], right: number[]): number =>
    left.reduce((sum, rank, at) => sum + (rank - 0.5) * ((right[at] ?? 0) - 0.5), 0)
  const spread = Math.sqrt(product(ours, ours) * product(theirs, theirs))
  if (spread === 0) return { count }
  const correlation = clamp(product(ours, theirs) / spread, -1, 1)
  if (count < FEWEST_LEVELS) return { count, correlation }
  // Fisher's transformation, with Bonett and Wright's variance for ranks.
  const margin = 1.96 * Math.sqrt((1 + correlation ** 2 / 2) / (count - 3))
  const centre = Math.atanh(correlation)
  return { count, correlation, range: [Math.tanh(centre - margin), Math.tanh(centre + margin)] }
}

/** Goes by the measure's name. Nothing if that does not say, or says both. */
export function guessDirection(measure: string): Direction | undefined {
  const says = (words: RegExp): boolean => words.test(measure)
  if (says(/attempts|tries|retr(y|ies)|\btime\b|duration|\(s\)$|moves (used|to|per)/i))
    return says(/left|remaining|spare/i) ? 'easier' : 'harder'
  const isHarder = says(/fail|quit|churn|drop|abandon|los[est]|hint|booster|skip|death|difficult/i)
  const isEasier = says(/\bwin|\bwon\b|complet|success|\bpass|\bsolve|\bclear|\bstars?\b|retention/i)
  return isHarder === isEasier ? undefined : isHarder ? 'harder' : 'easier'
}

/** 1 if the two should rise together, −1 if one should fall as the other rises, and nothing if that is not known. */
export function expectedSign(ours: Direction, theirs: Direction | undefined): 1 | -1 | undefined {
  return theirs && (ours === theirs ? 1 : -1)
}

const figure = (value: number): string => (Number(value.toFixed(2)) + 0).toFixed(2).replace('-', '−')

/** A verdict of a few words, and the evidence for it. */
export function describeAgreement(
  { count, correlation, range }: Agreement,
  sign: 1 | -1 | undefined,
): { readonly verdict: string; readonly evidence: string } {
  const levels = plural(count, 'level')
  if (count < FEWEST_LEVELS)
    return {
      verdict: 'Too few levels to tell',
      evidence: `${levels} with both figures, and it takes ${formatNumber(FEWEST_LEVELS)}.`,
    }
  if (correlation === undefined || !range)
    return { verdict: 'Nothing to compare', evidence: `One of the two is the same on all ${levels}.` }
  const [low, high] = range
  const likely = figure(low) === figure(high) ? '' : `, likely between ${figure(low)} and ${figure(high)}`
  const evidence = `Rank correlation ${figure(correlation)} over ${levels}${likely}.`
  if (low <= 0 && high >= 0) return { verdict: 'No clear link', evidence: `${evidence} That could be chance.` }
  const size = Math.abs(correlation)
  if (size < 0.1) return { verdict: 'Hardly any link', evidence }
  const how = size >= 0.7 ? 'closely' : size >= 0.4 ? 'in part' : 'loosely'
  const trend = correlation > 0 ? 'They rise together' : 'One falls as the other rises'
  if (!sign) return { verdict: `${trend}, ${how}`, evidence }
  return correlation * sign > 0
    ? { verdict: `They agree ${how}`, evidence: `${trend}, as expected. ${evidence}` }
    : { verdict: 'They point opposite ways', evidence: `${trend}, against expectation. ${evidence}` }
}

export interface Disagreement<Item> extends Pair<Item> {
  /** Whether their figure is higher than ours would suggest. */
  readonly isHigher: boolean
}

/** The levels whose two ranks are furthest apart, worst first. */
export function disagreements<Item>(pairs: readonly Pair<Item>[], sign: 1 | -1, most: number): Disagreement<Item>[] {
  const [ours, theirs] = rankPairs(pairs)
  return pairs
    .map((pair, at) => ({ pair, gap: (theirs[at] ?? 0) - 0.5 - sign * ((ours[at] ?? 0) - 0.5) }))
    .filter(({ gap }) => Math.abs(gap) >= DISAGREEMENT)
    .sort((left, right) => Math.abs(right.gap) - Math.abs(left.gap))
    .slice(0, most)
    .map(({ pair, gap }) => ({ ...pair, isHigher: gap > 0 }))
}
