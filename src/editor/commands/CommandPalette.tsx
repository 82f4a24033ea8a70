import { clsx } from 'clsx'
import { Command as Palette } from 'cmdk'
import { Check } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { folded } from '@/core/filter/terms'
import type { Level, Pack, Project } from '@/core/project/schema'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { select, useProject } from '../document/document'
import { focusArea } from '../document/focus'
import { selectionOf } from '../document/selection'
import { dialogState } from '../document/stores'
import { useView } from '../document/view'
import type { Command } from './command'
import styles from './commands.module.css'
import { ShortcutHint } from './menus'
import { runCommand, useCommandMenus } from './registry'

const MAX_LEVELS = 20

const titleOf = ({ submenu, label }: Command): string => (submenu ? `${submenu}: ${label}` : label)

/** Each word must be in the level's name or its pack's. */
function levelsNamed({ packs }: Project, search: string): { readonly level: Level; readonly pack: Pack }[] {
  const words = folded(search).split(/\s+/)
  const matches = (text: string): boolean => words.every((word) => text.includes(word))
  return packs.flatMap((pack) =>
    pack.levels.filter(({ name }) => matches(folded(`${pack.name} ${name}`))).map((level) => ({ level, pack })),
  )
}

export const paletteDialog = dialogState()

export function CommandPalette(): ReactNode {
  const [search, setSearch] = useState('')
  const project = useProject()
  const words = search.toLowerCase().split(/\s+/)
  const startsWithSearch = (command: Command): number =>
    Number(titleOf(command).toLowerCase().startsWith(search.toLowerCase()))
  const commands = useCommandMenus()
    .flatMap((menu) => menu.groups.flat())
    .filter((command) => command.enabled && command.id !== 'palette')
    .filter((command) => words.every((word) => titleOf(command).toLowerCase().includes(word)))
    .sort((left, right) => startsWithSearch(right) - startsWithSearch(left))
  const levels = search.trim() ? levelsNamed(project, search) : []

  // Runs the action after the dialog has closed and restored the focus.
  const closeThen = (action: () => void) => (): void => {
    paletteDialog.close()
    setTimeout(() => setTimeout(action))
  }
  const goTo = (id: string): (() => void) =>
    closeThen(() => {
      useView.setState({ filter: '', playing: undefined })
      select(selectionOf('levels', [id]))
      focusArea('workspace')
    })
  return (
    <Modal title="Search or run a command" className={styles.palette} hidesTitle onClose={paletteDialog.close}>
      <Palette label="Search or run a command" shouldFilter={false} loop>
        <Palette.Input value={search} onValueChange={setSearch} placeholder="Type a command or a level's name" />
        <Palette.List>
          <Palette.Empty>No command or level matches.</Palette.Empty>
          {commands.map((command) => (
            <Palette.Item
              key={command.id}
              className={styles.item}
              value={command.id}
              onSelect={closeThen(() => runCommand(command.id))}
            >
              {command.checked && <Check className={styles.check} />}
              <span className={clsx(ui.clip, ui.spacer)}>{titleOf(command)}</span>
              <ShortcutHint command={command} />
            </Palette.Item>
          ))}
          {levels.slice(0, MAX_LEVELS).map(({ level: { id, name }, pack }) => (
            <Palette.Item key={id} className={styles.item} value={`level ${id}`} onSelect={goTo(id)}>
              <span className={clsx(ui.clip, ui.spacer)}>{name}</span>
              <kbd className={ui.clip}>Level in {pack.name}</kbd>
            </Palette.Item>
          ))}
        </Palette.List>
      </Palette>
    </Modal>
  )
}
