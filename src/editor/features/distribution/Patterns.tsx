import type { ReactNode } from 'react'
import type { Party } from '@/core/distribution/game'
import { dealPatterns } from '@/core/distribution/patterns'
import { listNames, plural } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'

interface PatternsProps {
  readonly party: Party
  readonly nameOf: (id: string) => string
}

/** Which pattern the live app shows each member, for every knot puzzle. */
export function Patterns({ party, nameOf }: PatternsProps): ReactNode {
  const all = dealPatterns(useProject(), party)
  if (all.length === 0) return null
  const hands = all.filter(({ patterns }) => patterns.length > 0)
  const unknown = all.flatMap(({ level, patterns }) => (patterns.length > 0 ? [] : `"${level.name}"`))
  return (
    <section className={pages.sheet} aria-label="Knot patterns">
      <h2>Knot patterns</h2>
      <p className={ui.note}>
        The quest app shows each member one pattern of a knot. It deals them among everyone present, so a late joiner
        can change the others' patterns.
      </p>
      {hands.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways
        <div className={pages.tableFrame} tabIndex={0}>
          <table className={pages.dataTable} aria-label="Patterns">
            <thead>
              <tr>
                <th scope="col">Member</th>
                {hands.map(({ level, patterns }) => (
                  <th key={level.id} scope="col">
                    {level.name} <span className={ui.note}>{plural(patterns.length, 'pattern')}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {party.present.map((member) => (
                <tr key={member}>
                  <th scope="row">{nameOf(member)}</th>
                  {hands.map(({ level, patterns, patternOf }) => (
                    <td key={level.id}>{patterns[patternOf.get(member) ?? 0]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">Nobody got</th>
                {hands.map(({ level, patterns, patternOf }) => {
                  const dealt = new Set(patternOf.values())
                  return <td key={level.id}>{patterns.filter((_, index) => !dealt.has(index)).join(', ') || '–'}</td>
                })}
              </tr>
            </tfoot>
          </table>
        </div>
      )}
      {unknown.length > 0 && (
        <p className={ui.warning}>The quest file holds no patterns for {listNames(unknown)}, so none can be shown.</p>
      )}
    </section>
  )
}
