import { clsx } from 'clsx'
import { type ReactNode, useMemo } from 'react'
import {
  agreementOf,
  type Direction,
  describeAgreement,
  disagreements,
  expectedSign,
  FEWEST_LEVELS,
} from '@/core/analytics/agreement'
import { findLevel } from '@/core/project/lookup'
import type { Level } from '@/core/project/schema'
import { CommandButton } from '@/editor/commands/CommandButton'
import { projectOf, select, showWorkspace } from '@/editor/document/document'
import { selectionOf } from '@/editor/document/selection'
import { showPlace } from '@/editor/feature'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import styles from './analytics.module.css'
import { useCharted } from './memory'
import { Scatter } from './Scatter'
import { pairsOf, type Reference, type Series } from './series'

const MOST_LISTED = 8

export const selectLevel = ({ id }: Level): void => select(selectionOf('levels', [id]))

function openLevel({ id }: Level): void {
  const { pack, level } = findLevel(projectOf(), id) ?? {}
  showWorkspace('level')
  showPlace({ pack, level })
}

interface ComparisonProps {
  readonly levels: readonly Level[]
  readonly measure: Series
  readonly direction: Direction | undefined
  readonly references: readonly Reference[]
}

/** How well the measure agrees with each of our own figures, and where it parts from the chosen one. */
export function Comparison({ levels, measure, direction, references }: ComparisonProps): ReactNode {
  const compared = useMemo(
    () =>
      references.map((reference) => {
        const pairs = pairsOf(reference, measure)
        return { reference, pairs, agreement: agreementOf(pairs), sign: expectedSign(reference.direction, direction) }
      }),
    [references, measure, direction],
  )
  const wanted = useCharted((charted) => charted.reference)
  const chosen = compared.find(({ reference }) => reference.label === wanted) ?? compared[0]
  const worst = useMemo(() => {
    if (!chosen?.agreement.range) return []
    const { pairs, sign, agreement } = chosen
    return disagreements(pairs, sign ?? ((agreement.correlation ?? 0) < 0 ? -1 : 1), MOST_LISTED)
  }, [chosen])
  if (!chosen) return null
  const { reference, pairs, agreement } = chosen
  const surprise = (isHigher: boolean): string => {
    if (!direction) return isHigher ? 'Higher than expected' : 'Lower than expected'
    return isHigher === (direction === 'harder') ? 'Harder than expected' : 'Easier than expected'
  }
  return (
    <section className={pages.sheet} aria-label="Agreement">
      <h2>How well they agree</h2>
      <div className={styles.verdicts}>
        {compared.map((each) => {
          const { label } = each.reference
          const { verdict, evidence } = describeAgreement(each.agreement, each.sign)
          return (
            <button
              key={label}
              type="button"
              className={clsx(ui.tile, styles.verdict)}
              aria-pressed={each === chosen}
              onClick={() => useCharted.setState({ reference: label })}
            >
              <span className={ui.caption}>With {label}</span>
              <strong>{verdict}</strong>
              <span className={ui.note}>{evidence}</span>
            </button>
          )
        })}
        {references.length === 1 && (
          <div className={styles.verdict}>
            <p className={ui.note}>Testers' times and wins are compared too, once there are some.</p>
            <CommandButton id="import-results" />
          </div>
        )}
      </div>
      <div className={styles.beside}>
        <Scatter
          levels={levels}
          measure={measure}
          reference={reference}
          pairs={pairs}
          marked={worst.map(({ item }) => item)}
          onPick={selectLevel}
        />
        <section className={styles.column} aria-label="Levels that disagree most">
          <h3 className={ui.caption}>Levels that disagree most</h3>
          {worst.length === 0 && (
            <p className={ui.note}>
              {agreement.range
                ? 'No level stands far from where it was expected.'
                : `This needs ${FEWEST_LEVELS} levels with both figures, which must not be all alike.`}
            </p>
          )}
          <ol>
            {worst.map(({ item, ours, theirs, isHigher }) => {
              const level = levels[item]
              return (
                level && (
                  <li key={level.id}>
                    <button type="button" className={clsx(ui.item, styles.outlier)} onClick={() => openLevel(level)}>
                      <span className={ui.rowText}>
                        <span className={clsx(ui.clip, ui.rowName)}>{level.name}</span>
                        <span className={clsx(ui.clip, ui.note)}>
                          {measure.format(theirs)}, {reference.label} {reference.format(ours)}
                        </span>
                      </span>
                      <span className={ui.note}>{surprise(isHigher)}</span>
                    </button>
                  </li>
                )
              )
            })}
          </ol>
        </section>
      </div>
    </section>
  )
}
