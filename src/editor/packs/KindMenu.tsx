import { ChevronDown } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { kinds } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'
import { chooseCommand, runChosen } from '../commands/menus'

/** Stands beside "New level", which repeats the open level's kind. */
export function KindMenu(): ReactNode {
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger className="button quiet icon" aria-label="New level of a kind" title="New level of a kind">
        <ChevronDown />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="popup menu" sideOffset={4} collisionPadding={8} onCloseAutoFocus={runChosen}>
          {[...kindViews]
            .filter(([id]) => !kinds.get(id)?.isExternal)
            .map(([id, { icon: Icon }]) => (
              <DropdownMenu.Item key={id} className="menu-item" onSelect={() => chooseCommand(`new-${id}`)}>
                <Icon className="menu-check" />
                {kinds.get(id)?.label}
              </DropdownMenu.Item>
            ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
