import { clsx } from 'clsx'
import { type ReactNode, useState } from 'react'
import { unevenBelow } from '@/core/distribution/advice'
import type { Uniformity } from '@/core/distribution/uniformity'
import { capitalised, formatNumber, formatPercent, plural } from '@/core/text/words'
import { ChoiceField } from '@/ui/fields/Field'
import { Gauge } from '@/ui/Gauge'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import deals from './deals.module.css'
import styles from './distribution.module.css'
import type { Simulation } from './simulation'
import tables from './tables.module.css'

/** A larger table could be neither read nor drawn quickly. The test still covers all of it. */
const MAX_ROWS = 100
const MAX_COLUMNS = 24

/** How often each place on the roster got each of one object's puzzles, or of one knot's patterns. */
export function ObjectCharts({ plan, trial, results }: Simulation): ReactNode {
  const all = [
    ...plan.objects.map(({ name, dealt }) => ({
      name,
      noun: 'puzzle',
      dealt: dealt.map((puzzle) => plan.puzzles[puzzle]?.name),
    })),
    ...plan.knots.map(({ name, patterns }) => ({ name: `${name} (patterns)`, noun: 'pattern', dealt: patterns })),
  ]
  const dealing = [...all.entries()].filter(([, { dealt }]) => dealt.length > 0)
  const [chosen, setChosen] = useState<{ readonly object?: string; readonly size?: string }>({})
  const [index = 0, object] = dealing.find(([each]) => String(each) === chosen.object) ?? dealing[0] ?? []
  const result = results.find(({ players }) => String(players) === chosen.size) ?? results[(results.length - 1) >> 1]
  const figures = result && [...result.objects, ...result.patterns][index]
  if (!object || !result || !figures) return null
  const { games, players } = result
  const seats = figures.counts.slice(0, MAX_COLUMNS)
  const fair = 1 / object.dealt.length
  return (
    <section className={pages.sheet} aria-label="Who gets what">
      <div className={styles.controls}>
        <h2>Who gets what</h2>
        <span className={ui.spacer} />
        <ChoiceField
          label="At"
          value={String(index)}
          choices={new Map(dealing.map(([each, { name }]) => [String(each), name]))}
          onCommit={(value) => setChosen({ ...chosen, object: value })}
        />
        <ChoiceField
          label="with"
          value={String(players)}
          choices={new Map(results.map((each) => [String(each.players), plural(each.players, 'player')]))}
          onCommit={(size) => setChosen({ ...chosen, size })}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways */}
      <div className={pages.tableFrame} tabIndex={0}>
        <table className={clsx(pages.dataTable, tables.shares)}>
          <thead>
            <tr>
              <th scope="col">{capitalised(object.noun)}</th>
              {[...seats.keys()].map((seat) => (
                <th key={seat} scope="col">
                  Player {seat + 1}
                </th>
              ))}
              <th scope="col">Never seen</th>
            </tr>
          </thead>
          <tbody>
            {object.dealt.slice(0, MAX_ROWS).map((name, column) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: two puzzles can have one name
              <tr key={column}>
                <th scope="row">{name}</th>
                {[...seats.keys()].map((seat) => (
                  <Share key={seat} share={(seats[seat]?.[column] ?? 0) / games} />
                ))}
                <Share share={(figures.unseen[column] ?? 0) / games} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {(players > MAX_COLUMNS || object.dealt.length > MAX_ROWS) && (
        <p className={ui.note}>
          The table shows up to {MAX_COLUMNS} players and {MAX_ROWS} puzzles. The test covers them all.
        </p>
      )}
      {trial.deal === 'balanced' && index < plan.objects.length ? (
        <p className={ui.muted}>The balanced deal prefers the puzzles that even out the times or set needed flags.</p>
      ) : (
        <Verdict uniformity={figures.uniformity} noun={object.noun} fair={fair} limit={unevenBelow(results)} />
      )}
    </section>
  )
}

function Share({ share }: { readonly share: number }): ReactNode {
  return (
    <td>
      {(share * 100).toFixed(1)}%
      <Gauge className={tables.gauge} share={share} />
    </td>
  )
}

interface VerdictProps {
  readonly uniformity?: Uniformity
  readonly noun: string
  readonly fair: number
  readonly limit: number
}

function Verdict({ uniformity, noun, fair, limit }: VerdictProps): ReactNode {
  if (!uniformity)
    return (
      <p className={ui.muted}>
        {fair === 1 ? `With one ${noun}, everyone gets it.` : 'Simulate more games to test whether the deal is even.'}
      </p>
    )
  const { chiSquared, degrees, p } = uniformity
  return (
    <>
      <p>
        <strong className={p < limit ? ui.error : ui.good}>{p < limit ? 'Uneven.' : 'Even.'}</strong> A fair deal gives
        each player each {noun} {formatPercent(fair)} of the time.
      </p>
      <details className={deals.details}>
        <summary>How this was tested</summary>
        <p className={ui.note}>
          A fair deal strays as far as this in {formatPercent(p)} of simulations: χ² = {chiSquared.toFixed(1)}, with{' '}
          {formatNumber(degrees)} degrees of freedom.
        </p>
      </details>
    </>
  )
}
