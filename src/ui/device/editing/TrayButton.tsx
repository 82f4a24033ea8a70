import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, type ButtonProps } from '../../Button'
import { focusDevice } from '../keys'
import styles from './bench.module.css'

interface TrayButtonProps extends ButtonProps {
  readonly icon: LucideIcon
  readonly label: string
  /** Its icon says enough where the tray is narrow. */
  readonly isPlain?: boolean
  onClick(): void
}

/** Most of these buttons vanish or are disabled when clicked, so the focus is moved to the device. */
export function TrayButton({ icon: Icon, label, isPlain, onClick, ...button }: TrayButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      {...(isPlain && { title: label, 'aria-label': label })}
      {...button}
      onClick={(event) => {
        focusDevice(event.currentTarget)
        onClick()
      }}
    >
      <Icon /> <span className={isPlain ? styles.spareLabel : undefined}>{label}</span>
    </Button>
  )
}
