import { agreementOf, disagreements } from '@/core/analytics/agreement'
import { setMeasures } from '@/core/analytics/edits'
import { readProject } from '@/core/project/file'
import { readAnalytics } from '@/formats/tables/analytics-import'
import { guessMapping } from '@/formats/tables/analytics-mapping'
import { readAnalyticsSheet } from '@/formats/tables/analytics-sheet'
import { applyTableChanges, compareTable } from '@/formats/tables/changes'
import { readLevelTable } from '@/formats/tables/read'
import { writeLevelTable } from '@/formats/tables/write'
import { level, pack, projectText, TWO_MOVES } from '../support/fixtures'
import { cpuSeconds, report } from './report'
import { within } from './scale'

const NUMBERS = Array.from({ length: 10_000 }, (_, index) => index + 1)

export function benchTables() {
  const levels = NUMBERS.map((number) => level(`k${number}`, TWO_MOVES, { name: `Cove ${number}` }))
  const project = readProject(projectText([pack('Docks', levels)]))
  const measure = (what, limit, work) => {
    let result
    const seconds = cpuSeconds(() => {
      result = work()
    })
    report(`10,000 levels: ${what}`, `${seconds.toFixed(2)} s`, within(seconds, limit, 's'))
    return result
  }
  const table = measure('writing the table', 1, () => writeLevelTable(project, () => undefined))
  const edited = table.slice(1).replaceAll(',auto,', ',7,')
  const { changes } = measure('previewing an edit of each', 1, () =>
    compareTable(project, readLevelTable(edited, project)),
  )
  measure(`applying ${changes.length} changes`, 0.5, () => applyTableChanges(changes)(project))
  const figures = `id,starts,won,time\n${NUMBERS.map((number) => `k${number},${number},${number % 97}.5%,1:${10 + (number % 50)}`).join('\n')}`
  measure('importing three measures', 1, () => {
    const sheet = readAnalyticsSheet(figures)
    return setMeasures(readAnalytics(project, sheet, guessMapping(project, sheet)).measures)(project)
  })
  const pairs = NUMBERS.map((item) => ({ item, ours: item % 100, theirs: (item * 7919) % 10_007 }))
  measure('ranking a measure', 0.1, () => [agreementOf(pairs), disagreements(pairs, 1, 8)])
}
