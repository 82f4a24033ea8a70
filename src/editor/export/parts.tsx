import { CircleX, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { plural } from '@/core/text/words'
import { closeExport } from './dialog-state'

const MOST_NOTES = 50
const ICONS = { error: CircleX, warning: TriangleAlert, muted: Info }

export function Notes({
  tone,
  notes,
}: {
  readonly tone: keyof typeof ICONS
  readonly notes: readonly string[]
}): ReactNode {
  const Icon = ICONS[tone]
  const all = [...new Set(notes)]
  const shown =
    all.length > MOST_NOTES ? [...all.slice(0, MOST_NOTES), `And ${plural(all.length - MOST_NOTES, 'other')}.`] : all
  return shown.map((note) => (
    <p key={note} className="export-note">
      <Icon className={tone} />
      <span>{note}</span>
    </p>
  ))
}

interface FooterProps {
  readonly verb: string
  readonly isReady: boolean
  onExport(): void
}

export function Footer({ verb, isReady, onExport }: FooterProps): ReactNode {
  return (
    <footer>
      <button type="button" className="button" onClick={closeExport}>
        Cancel
      </button>
      <button type="button" className="button primary" disabled={!isReady} onClick={onExport}>
        {verb}
      </button>
    </footer>
  )
}
