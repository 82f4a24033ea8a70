import { type Edit, mapLevels } from '../project/edits'
import { measureOf } from './measures'

/** Stores each measure's figures, by level id, in place of any that those levels had. */
export function setMeasures(
  measures: readonly { readonly name: string; readonly figures: ReadonlyMap<string, number> }[],
): Edit {
  return mapLevels((level) => {
    const changed = measures.flatMap(({ name, figures }) => {
      const figure = figures.get(level.id)
      return figure === undefined || figure === measureOf(level, name) ? [] : [[name, figure] as const]
    })
    return changed.length > 0 ? { ...level, analytics: { ...level.analytics, ...Object.fromEntries(changed) } } : level
  })
}

export function removeMeasure(measure: string): Edit {
  return mapLevels((level) => {
    if (measureOf(level, measure) === undefined) return level
    const { [measure]: _removed, ...analytics } = level.analytics
    return { ...level, analytics }
  })
}
