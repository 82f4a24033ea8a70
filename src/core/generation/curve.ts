import { clamp } from '../grid'

export const CURVES = {
  rising: 'Rising',
  sawtooth: 'Sawtooth',
  waves: 'Waves',
  peak: 'Peak',
  steps: 'Steps',
  flat: 'Flat',
  falling: 'Falling',
} as const

export type CurveName = keyof typeof CURVES
/** A name, or values in the generator's measure that are spread evenly over the levels. */
export type Curve = CurveName | readonly number[]

export const isCurveName = (text: string): text is CurveName => Object.hasOwn(CURVES, text)

export interface Course {
  readonly curve: Curve
  readonly count: number
  readonly from: number
  readonly to: number
}

/** A rising curve that would hold a value for more levels than this goes up and down by a step instead. */
const LONGEST_RUN = 3
/** The share of the range that a tooth or a wave covers. The rest is the climb from the first to the last. */
const SWING = 0.6

/** For each of `count` places, `at` its share of the way along. */
const along = (count: number, at: (share: number) => number): number[] =>
  Array.from({ length: count }, (_, place) => at(place / Math.max(1, count - 1)))

/** The values at `count` even places along the line through the points. */
export function stretched(points: readonly number[], count: number): number[] {
  if (points.length === count) return [...points]
  return along(count, (share) => {
    const place = share * (points.length - 1)
    const [before = 0, after = before] = points.slice(Math.floor(place))
    return before + (after - before) * (place % 1)
  })
}

/** Rounds each value, but to another number than its neighbour's, unless the curve is level there. */
function woven(values: readonly number[], { from, to }: Course): number[] {
  // With only two values, taking turns would leave nothing of the curve.
  if (to - from < 2) return values.map(Math.round)
  const targets: number[] = []
  for (const [place, value] of values.entries()) {
    const isLevel = (other: number): boolean => values[other] === value && Number.isInteger(value)
    const last = place === values.length - 2 && place > 0 && !isLevel(place + 1) ? values.at(-1) : undefined
    const taken = isLevel(place - 1) ? [] : [targets.at(-1), last && Math.round(last)]
    const [nearest] = [0, 1, -1, 2, -2]
      .map((step) => Math.round(value) + step)
      .filter((each) => each >= from && each <= to && !taken.includes(each))
      .sort((left, right) => Math.abs(left - value) - Math.abs(right - value))
    targets.push(nearest ?? Math.round(value))
  }
  return targets
}

/** Each value gets an equal share, the two ends included. */
function steps({ count, from, to }: Course): number[] {
  if (count <= to - from) return along(count, (share) => Math.round(from + (to - from) * share))
  return Array.from({ length: count }, (_, place) => from + Math.floor((place * (to - from + 1)) / count))
}

function rising(course: Course): number[] {
  const { count, from, to } = course
  if (count <= to - from + 1 || to - from < 2) return steps(course)
  if (count - 1 <= LONGEST_RUN * (to - from))
    return Array.from({ length: count }, (_, place) => from + Math.ceil((place * (to - from)) / (count - 1)))
  // It is steepest at first, since the easiest levels have the least to tell them apart.
  return woven(
    along(count, (share) => from + (to - from) * Math.sqrt(share * Math.sqrt(share))),
    course,
  )
}

/** Teeth and waves are 4 to 10 levels long. */
const swingsIn = (count: number): number => Math.max(2, Math.round(count / clamp(Math.sqrt(count), 4, 10)))

function sawtooth(count: number): number[] {
  const teeth = swingsIn(count)
  if (count < 2 * teeth) return [0, 1, SWING].slice(0, count)
  const startOf = (tooth: number): number => Math.floor((tooth * count) / teeth)
  return Array.from({ length: teeth }, (_, tooth) =>
    along(startOf(tooth + 1) - startOf(tooth), (share) => (1 - SWING) * (tooth / (teeth - 1)) + SWING * share),
  ).flat()
}

/** From a trough to a crest. */
function waves(count: number): number[] {
  const turns = 2 * swingsIn(count / 2) - 1
  return along(count, (share) => (1 - SWING) * share + (SWING * (1 - Math.cos(share * turns * Math.PI))) / 2)
}

/** The top is two thirds of the way along, and the end is half as high. */
function peak(count: number): number[] {
  const top = Math.ceil((2 * count) / 3)
  return [...along(top, (share) => share), ...along(count - top + 1, (share) => 1 - share / 2).slice(1)]
}

/** What each level aims at, in order. */
export function targetsOf(course: Course): number[] {
  const { curve, count, from, to } = course
  if (typeof curve !== 'string') return curve.length === count ? [...curve] : woven(stretched(curve, count), course)
  if (curve === 'rising') return rising(course)
  if (curve === 'falling') return rising(course).reverse()
  if (curve === 'steps') return steps(course)
  if (curve === 'flat') return along(count, () => Math.round((from + to) / 2))
  return woven(
    { sawtooth, waves, peak }[curve](count).map((height) => from + (to - from) * height),
    course,
  )
}
