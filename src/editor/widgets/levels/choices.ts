// Which columns and lines the designer wants to see. They are preferences, so they last and are in no project.
import { useMemo } from 'react'
import { setPreferences, usePreferences } from '@/editor/document/preferences'
import { type Column, DIFFICULTY } from './columns'

export interface ColumnChoice {
  readonly all: readonly Column[]
  readonly shown: readonly Column[]
  toggle(column: Column): void
}

/** `view` names the table or the chart. */
function useChoice(view: string, all: readonly Column[], isUsual: (column: Column) => boolean): ColumnChoice {
  const chosen = usePreferences(({ columns }) => columns?.[view])
  return useMemo(() => {
    const shown = all.filter((column) => chosen?.[column.id] ?? isUsual(column))
    const toggle = (column: Column): void => {
      const own = { ...chosen, [column.id]: !shown.includes(column) }
      setPreferences({ columns: { ...usePreferences.getState().columns, [view]: own } })
    }
    return { all, shown, toggle }
  }, [view, all, chosen, isUsual])
}

const isRequired = ({ isOptional }: Column): boolean => !isOptional
const isDifficulty = ({ id }: Column): boolean => id === DIFFICULTY.id

export const useTableColumns = (view: string, all: readonly Column[]): ColumnChoice =>
  useChoice(`${view} table`, all, isRequired)

export function useChartLines(view: string, all: readonly Column[]): ColumnChoice {
  const figures = useMemo(() => all.filter(({ figureOf }) => figureOf), [all])
  const choice = useChoice(`${view} chart`, figures, isDifficulty)
  // The lines that were chosen may belong to another project.
  return useMemo(() => (choice.shown.length > 0 ? choice : { ...choice, shown: [DIFFICULTY] }), [choice])
}
