import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

interface IconButtonProps {
  readonly icon: LucideIcon
  readonly label: string
  readonly disabled?: boolean
  onClick(): void
}

export function IconButton({ icon: Icon, label, ...button }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="button quiet icon" aria-label={label} title={label} {...button}>
      <Icon />
    </button>
  )
}
