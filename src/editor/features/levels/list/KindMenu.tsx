import { clsx } from 'clsx'
import { ChevronDown, ChevronRight, LayoutTemplate, type LucideIcon, Sparkles } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { KeyboardEvent, ReactNode } from 'react'
import { groupBy } from '@/core/group'
import type { Kind } from '@/core/kind'
import menus from '@/editor/commands/commands.module.css'
import { chooseCommand, runChosen } from '@/editor/commands/menus'
import { useProject } from '@/editor/document/document'
import { KIND_GROUPS } from '@/kinds/view-contract'
import { kindViews } from '@/kinds/views'
import { Button } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import { KindPicture } from './KindPicture'
import styles from './kind-menu.module.css'
import { type NewLevelChoice, newLevelChoices } from './new-level-choices'

function item(command: string, label: string, Icon?: LucideIcon): ReactNode {
  return (
    <DropdownMenu.Item key={command} className={menus.item} onSelect={() => chooseCommand(command)}>
      {Icon && <Icon className={menus.check} />}
      <span className={ui.clip}>{label}</span>
    </DropdownMenu.Item>
  )
}

/** A kind's variants are in a submenu, so that the menu keeps its height however many games the project has. */
function kindItem(kind: Kind, choices: readonly NewLevelChoice[]): ReactNode {
  const props = { className: clsx(menus.item, styles.kind), textValue: kind.label }
  const face = (
    <>
      <KindPicture kind={kind} />
      <span className={ui.spacer}>{kind.label}</span>
    </>
  )
  const [first] = choices
  if (first && !first.variant)
    return (
      <DropdownMenu.Item key={kind.id} {...props} onSelect={() => chooseCommand(first.command)}>
        {face}
      </DropdownMenu.Item>
    )
  return (
    <DropdownMenu.Sub key={kind.id}>
      <DropdownMenu.SubTrigger {...props}>
        {face} <ChevronRight />
      </DropdownMenu.SubTrigger>
      <DropdownMenu.Portal>
        <DropdownMenu.SubContent className={clsx(ui.popup, ui.menu)} collisionPadding={8}>
          {item('new-from-template', 'From a template…', LayoutTemplate)}
          <DropdownMenu.Separator className={menus.separator} />
          {choices.map(({ command, variant }) => item(command, variant?.name ?? ''))}
        </DropdownMenu.SubContent>
      </DropdownMenu.Portal>
    </DropdownMenu.Sub>
  )
}

const SIDEWAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 }

/** A menu knows only up and down. This goes to the nearest item of the next column. */
function moveSideways({ key, currentTarget, defaultPrevented }: KeyboardEvent<HTMLElement>): void {
  const items = [...currentTarget.querySelectorAll<HTMLElement>('[role=menuitem]')]
  const [step, from] = [SIDEWAYS[key], items.find((each) => each.matches(':focus'))?.getBoundingClientRect()]
  if (!step || !from || defaultPrevented) return
  const distance = (each: HTMLElement): number => Math.abs(each.getBoundingClientRect().y - from.y)
  items
    .filter((each) => Math.round((each.getBoundingClientRect().x - from.x) / from.width) === step)
    .sort((one, other) => distance(one) - distance(other))[0]
    ?.focus()
}

function KindGroups(): ReactNode {
  const byKind = [...groupBy(newLevelChoices(useProject()), ({ kind }) => [kind])]
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the menu's items
    <div className={styles.groups} onKeyDown={moveSideways}>
      {KIND_GROUPS.map((group) => (
        <DropdownMenu.Group key={group} className={styles.group} aria-label={group}>
          <DropdownMenu.Label className={styles.heading} aria-hidden>
            {group}
          </DropdownMenu.Label>
          {byKind.map(([kind, choices]) => kindViews.get(kind.id)?.group === group && kindItem(kind, choices))}
        </DropdownMenu.Group>
      ))}
    </div>
  )
}

/** Stands beside "New level", which repeats the open level's kind. */
export function KindMenu(): ReactNode {
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger asChild aria-label="New level of a kind" title="New level of a kind">
        <Button variant="quiet" size="icon">
          <ChevronDown />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={clsx(ui.popup, ui.menu, styles.menu)}
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={runChosen}
        >
          <KindGroups />
          <DropdownMenu.Separator className={menus.separator} />
          {item('generate', 'Generate levels…', Sparkles)}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
