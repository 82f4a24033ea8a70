import { clsx } from 'clsx'
import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { describeGain, stuckShare } from '@/core/distribution/advice'
import { DEALS } from '@/core/distribution/deal'
import type { SizeResult } from '@/core/distribution/simulate'
import { formatDuration, formatPercent } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import { Button } from '@/ui/Button'
import { Gauge } from '@/ui/Gauge'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import { DEAL_LABELS, NOT_IN_THE_APP, switchDeal, switchLabel } from './deal-choice'
import styles from './deals.module.css'
import { changeTrial, startSimulation } from './simulation'

/** The two deals side by side, for each team size. */
export function Comparison({ results }: { readonly results: readonly SizeResult[] }): ReactNode {
  const inUse = useProject().settings.deal
  const gain = describeGain(results)
  const widest = Math.max(1, ...results.flatMap(({ deals }) => DEALS.map((deal) => deals[deal].workload?.meanGap ?? 0)))
  const other = inUse === 'app' ? 'balanced' : 'app'
  const changeDeal = (): void => {
    switchDeal(other)
    // A number of games that suited the app's deal would take the balanced one minutes.
    changeTrial({ games: undefined })
    void startSimulation()
  }
  return (
    <section className={pages.sheet} aria-label="The two deals">
      <div className={styles.heading}>
        <h2>The two deals</h2>
        <Button variant={gain && inUse === 'app' ? 'primary' : 'plain'} onClick={changeDeal}>
          {switchLabel(other)}
        </Button>
      </div>
      <p>{gain ?? "For these teams, the balanced deal does no better than the app's."}</p>
      <table className={clsx(pages.dataTable, styles.comparison)}>
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              Players
            </th>
            {DEALS.map((deal) => (
              <th key={deal} scope="colgroup" colSpan={2}>
                {DEAL_LABELS[deal]}{' '}
                {deal === inUse && (
                  <em className={clsx(ui.good, styles.inUse)}>
                    <Check /> In use
                  </em>
                )}
              </th>
            ))}
          </tr>
          <tr className={styles.figures}>
            {DEALS.flatMap((deal) =>
              ['Average gap', 'Stuck teams'].map((title) => (
                <th key={deal + title} scope="col">
                  {title}
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {results.map(({ players, deals }) => (
            <tr key={players}>
              <th scope="row">{players}</th>
              {DEALS.flatMap((deal) => {
                const { workload, brokenGames } = deals[deal]
                return [
                  <td key={`${deal} gap`}>
                    {workload ? formatDuration(workload.meanGap) : 'no times'}
                    <Gauge className={styles.gauge} share={(workload?.meanGap ?? 0) / widest} />
                  </td>,
                  <td key={`${deal} stuck`} className={brokenGames > 0 ? ui.error : ui.muted}>
                    {formatPercent(stuckShare(deals[deal]))}
                  </td>,
                ]
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={ui.note}>The gap is the time between the busiest player and the idlest. {NOT_IN_THE_APP}</p>
    </section>
  )
}
