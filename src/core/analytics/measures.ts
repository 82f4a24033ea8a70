import { memoize } from '../memo'
import type { Level, Project } from '../project/schema'
import { formatDuration, formatNumber } from '../text/words'

/** A measure's name ends with its unit, as in "Win rate (%)", so a level's figures need no declaration elsewhere. */
export type Unit = '%' | 's'

export function unitOf(measure: string): Unit | undefined {
  return (['%', 's'] as const).find((unit) => measure.endsWith(` (${unit})`))
}

const measuresIn = memoize((levels: readonly Level[]) => {
  const names = new Set<string>()
  for (const { analytics } of levels) for (const name of Object.keys(analytics)) names.add(name)
  return [...names]
})

/** The names of the analytics that any level has, in alphabetical order. An edit looks through one pack again. */
export const measuresOf: (project: Project) => readonly string[] = memoize((project: Project) =>
  [...new Set(project.packs.flatMap(({ levels }) => measuresIn(levels)))].sort((left, right) =>
    left.localeCompare(right, 'en', { numeric: true }),
  ),
)

export function measureOf({ analytics }: Level, measure: string): number | undefined {
  return Object.hasOwn(analytics, measure) ? analytics[measure] : undefined
}

/** Rounded for reading, with the measure's unit. */
export function formatMeasure(measure: string, value: number): string {
  const unit = unitOf(measure)
  if (unit === 's' && value >= 60) return formatDuration(Math.round(value))
  const rounded = Math.abs(value) < 1 ? Number(value.toPrecision(3)) : Number(value.toFixed(2))
  return formatNumber(rounded) + (unit === 's' ? ' s' : (unit ?? ''))
}
