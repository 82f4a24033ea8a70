import { clsx } from 'clsx'
import { Check, type LucideIcon } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { groupBy } from '@/core/group'
import menus from '@/editor/commands/commands.module.css'
import { Button } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import type { ColumnChoice } from './choices'
import styles from './level-table.module.css'

interface ColumnMenuProps {
  readonly label: string
  readonly icon: LucideIcon
  readonly choice: ColumnChoice
}

/** Ticks a table's columns, or a chart's lines. It stays open, so that several can be ticked. */
export function ColumnMenu({ label, icon: Icon, choice: { all, shown, toggle } }: ColumnMenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button variant="quiet">
          <Icon /> {label}
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className={clsx(ui.popup, ui.menu)} sideOffset={4} collisionPadding={8}>
          {[...groupBy(all, ({ group }) => [group])].map(([group, columns]) => (
            <DropdownMenu.Group key={group}>
              <DropdownMenu.Label className={clsx(ui.caption, styles.group)}>{group}</DropdownMenu.Label>
              {columns.map((column) => (
                <DropdownMenu.CheckboxItem
                  key={column.id}
                  className={menus.item}
                  checked={shown.includes(column)}
                  onCheckedChange={() => toggle(column)}
                  onSelect={(event) => event.preventDefault()}
                >
                  {shown.includes(column) && <Check className={menus.check} />}
                  <span className={ui.clip}>{column.label}</span>
                </DropdownMenu.CheckboxItem>
              ))}
            </DropdownMenu.Group>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
