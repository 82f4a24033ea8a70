import type { Direction, Pair } from '@/core/analytics/agreement'
import { formatMeasure, measureOf } from '@/core/analytics/measures'
import type { Played } from '@/core/campaign/combine'
import { currentVersion, summarise } from '@/core/campaign/summary'
import { difficultyOf } from '@/core/difficulty/curve'
import { groupBy } from '@/core/group'
import type { Level, Project } from '@/core/project/schema'
import { formatNumber } from '@/core/text/words'
import { proofOf } from '@/editor/solving/solver-state'
import { kinds } from '@/kinds/rules'

/** One figure for each finished level, in play order. */
export interface Series {
  readonly label: string
  readonly values: readonly (number | undefined)[]
  format(value: number): string
}

/** What the project knows of its own levels, for a measure to be compared with. */
export interface Reference extends Series {
  readonly direction: Direction
}

export function measureSeries(levels: readonly Level[], measure: string): Series {
  return {
    label: measure,
    values: levels.map((level) => measureOf(level, measure)),
    format: (value) => formatMeasure(measure, value),
  }
}

export function difficultySeries(levels: readonly Level[]): Reference {
  const values = levels.map((level) => difficultyOf(level, proofOf(level)))
  return { label: 'Difficulty', direction: 'harder', values, format: formatNumber }
}

/** Of the boards as they are now. There are none until somebody has played. */
export function testerSeries(project: Project, levels: readonly Level[], played: readonly Played[]): Reference[] {
  const byLevel = groupBy(played, ({ record }) => [record.level])
  const summaries = levels.map((level) => {
    const version = byLevel.has(level.id) && currentVersion(level, kinds, project)
    const runs = byLevel.get(level.id)?.filter(({ edition }) => edition === version)
    return runs && summarise(runs)
  })
  const all: Reference[] = [
    {
      label: 'Tester time',
      direction: 'harder',
      values: summaries.map((summary) => summary?.seconds),
      format: (value) => formatMeasure('Time (s)', value),
    },
    {
      label: 'Testers who solved it',
      direction: 'easier',
      values: summaries.map((summary) => (summary?.runs ? (100 * summary.wins) / summary.runs : undefined)),
      format: (value) => `${Math.round(value)}%`,
    },
  ]
  return all.filter(({ values }) => values.some((value) => value !== undefined))
}

/** The levels that have both figures, by their places. */
export function pairsOf(reference: Series, measure: Series): Pair<number>[] {
  return measure.values.flatMap((theirs, item) => {
    const ours = reference.values[item]
    return ours === undefined || theirs === undefined ? [] : { item, ours, theirs }
  })
}

export function textAt({ values, format }: Series, at: number): string {
  const value = values[at]
  return value === undefined ? '–' : format(value)
}

export interface Axis {
  readonly low: number
  readonly high: number
  /** From 0 at `low` to 1 at `high`. */
  shareOf(value: number): number
}

/** From 0, or from a round number below it, to a round number that holds the values. */
export function axisFor({ values }: Series): Axis {
  const reach = (sign: number): number => {
    const most = values.reduce<number>((largest, value) => Math.max(largest, sign * (value ?? 0)), 0)
    if (most === 0) return 0
    const unit = 10 ** Math.floor(Math.log10(most))
    return sign * unit * ([1, 1.5, 2, 3, 4, 5, 6, 8].find((step) => step * unit >= most) ?? 10)
  }
  const low = reach(-1)
  const high = reach(1) || (low < 0 ? 0 : 1)
  return { low, high, shareOf: (value) => (value - low) / (high - low) }
}
