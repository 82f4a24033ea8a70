import type { ReactNode } from 'react'
import { formatMeasure } from '@/core/analytics/measures'
import type { Level } from '@/core/project/schema'
import { showOverviewPage } from '@/editor/document/view'
import { Link } from '@/ui/Button'
import { Section } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import { ANALYTICS_PAGE } from './actions'
import { useCharted } from './memory'

function chart(measure: string): void {
  useCharted.setState({ measure })
  showOverviewPage(ANALYTICS_PAGE)
}

/** What players did on the one selected level, beside the settings that might answer it. */
export function LevelFigures({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const figures = Object.entries((levels.length === 1 && levels[0]?.analytics) || {})
  if (figures.length === 0) return null
  return (
    <Section title="Analytics">
      {figures.map(([measure, figure]) => (
        <p key={measure} className={ui.row}>
          <span className={ui.spacer}>
            <Link onClick={() => chart(measure)}>{measure}</Link>
          </span>
          {formatMeasure(measure, figure)}
        </p>
      ))}
    </Section>
  )
}
