import { clsx } from 'clsx'
import { Check, Info, Play, TriangleAlert, X } from 'lucide-react'
import { memo, type ReactNode, useMemo } from 'react'
import { type Advice, adviceFor, isDealing } from '@/core/distribution/advice'
import type { DealName } from '@/core/distribution/deal'
import { planOf } from '@/core/distribution/plan'
import { LARGEST_TEAM, MAX_GAMES, type Trial } from '@/core/distribution/simulate'
import { sumOf } from '@/core/group'
import { plural } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import type { BoundField } from '@/editor/widgets/config-form'
import { kinds } from '@/kinds/rules'
import { Button } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import { NumberField, TextField } from '@/ui/fields/Field'
import { parseName } from '@/ui/fields/parse'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import { Comparison } from './Comparison'
import { DEAL_LABELS } from './deal-choice'
import deals from './deals.module.css'
import styles from './distribution.module.css'
import { ObjectCharts } from './ObjectCharts'
import { SizeCharts } from './SizeCharts'
import { cancelSimulation, changeTrial, type Simulation, startSimulation, trialFor, useSimulation } from './simulation'

const TONES = {
  error: { Icon: X, className: ui.error },
  warning: { Icon: TriangleAlert, className: ui.warning },
  note: { Icon: Info, className: ui.muted },
  good: { Icon: Check, className: ui.good },
} satisfies Record<Advice['tone'], unknown>

export function ManyGamesPage(): ReactNode {
  const { trial: wanted, running, finished } = useSimulation()
  const project = useProject()
  const plan = useMemo(() => planOf(project, kinds), [project])
  const trial = trialFor(project, plan, wanted)
  const isStale = useMemo(
    () => finished && (finished.trial.deal !== trial.deal || JSON.stringify(finished.plan) !== JSON.stringify(plan)),
    [finished, plan, trial.deal],
  )
  const count = (key: Exclude<keyof Trial, 'seed' | 'deal'>): BoundField<number> => ({
    value: trial[key],
    onCommit: (value) => changeTrial({ [key]: value }),
  })
  return (
    <div className={pages.page}>
      <div className={clsx(styles.controls, styles.trial)}>
        <NumberField label="Players from" min={1} max={LARGEST_TEAM} {...count('fewestPlayers')} />
        <NumberField label="to" min={1} max={LARGEST_TEAM} {...count('mostPlayers')} />
        <div className={styles.wide}>
          <NumberField label="Teams of each size" min={1} max={MAX_GAMES} {...count('games')} />
        </div>
        <span className={ui.spacer} />
        {running && <progress aria-label="Simulating" value={running.done} />}
        <Button variant={running ? 'plain' : 'primary'} onClick={running ? cancelSimulation : startSimulation}>
          {!running && <Play />} {running ? 'Cancel' : 'Simulate'}
        </Button>
      </div>
      {isStale && !running && (
        <p className={ui.warning} role="status">
          The project has changed since these games were dealt. Simulate again to bring them up to date.
        </p>
      )}
      {finished ? (
        <Results simulation={finished} />
      ) : (
        <Empty
          title="Is the deal fair?"
          advice="Simulate many teams to compare the app's deal with the balanced one, and to see who gets what, what is never seen, and whether a team can be left without a flag that it needs."
        />
      )}
      <SeedDetails />
    </div>
  )
}

const Results = memo(function Results({ simulation }: { readonly simulation: Simulation }): ReactNode {
  const { plan, trial, results } = simulation
  const advice = adviceFor(plan, results, trial.deal)
  const played = (deal: DealName): string => plural(sumOf(results.map((result) => result.deals[deal].games)), 'game')
  return (
    <>
      {isDealing(plan) && !plan.usesTimeline && <Comparison results={results} />}
      <section className={clsx(pages.sheet, styles.advice)} aria-label="Advice">
        <h2>Advice</h2>
        <ul>
          {[...new Map(advice.map(({ text, tone }) => [text, TONES[tone]]))].map(([text, { Icon, className }]) => (
            <li key={text}>
              <Icon className={className} /> {text}
            </li>
          ))}
        </ul>
      </section>
      <p className={ui.muted}>
        The charts show {played(trial.deal ?? 'app')} of {DEAL_LABELS[trial.deal ?? 'app'].toLowerCase()}.
      </p>
      <SizeCharts results={results} />
      <ObjectCharts {...simulation} />
    </>
  )
})

function SeedDetails(): ReactNode {
  const seed = useSimulation(({ trial }) => trial.seed)
  return (
    <details className={deals.details}>
      <summary>Try other teams</summary>
      <div className={styles.controls}>
        <TextField label="Seed" text={seed} parse={parseName} onCommit={(typed) => changeTrial({ seed: typed })} />
        <p className={ui.note}>The same seed makes up the same teams.</p>
      </div>
    </details>
  )
}
