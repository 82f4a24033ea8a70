import { clsx } from 'clsx'
import { ArrowRight } from 'lucide-react'
import { type FormEvent, type ReactNode, useEffect, useId, useMemo, useState } from 'react'
import { compact, groupBy, joinLists } from '@/core/group'
import { batchNames, faultIn } from '@/core/numbering/batch'
import { type Names, renameLevels } from '@/core/numbering/rename'
import { allLevels, findLevel } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { edit, useProject } from '@/editor/document/document'
import { announceLoss } from '@/editor/document/notices'
import { currentPack, nameItems, selectedLevels, selectedPacks } from '@/editor/document/selected'
import { dialogState } from '@/editor/document/stores'
import { LongList } from '@/editor/widgets/LongList'
import { Button } from '@/ui/Button'
import { Checkbox } from '@/ui/fields/controls'
import { ChoiceField, FieldRow } from '@/ui/fields/Field'
import fields from '@/ui/fields/fields.module.css'
import { parseNumber } from '@/ui/fields/parse'
import { DialogFooter, Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import styles from './rename.module.css'

export const renameDialog = dialogState()

const PLACEHOLDERS = [
  ['{n}', 'Number'],
  ['{nn}', '01, 02…'],
  ['{name}', 'Old name'],
  ['{pack}', 'Pack'],
  ['{p}', "Pack's number"],
] as const
const NO_NAMES: Names = new Map()

interface Scope {
  readonly id: string
  readonly label: string
  readonly levels: readonly Level[]
}

/** The likeliest first. */
function scopesIn(project: Project): Scope[] {
  const levels = selectedLevels()
  const packs = levels.length > 0 ? compact([currentPack()]) : selectedPacks()
  const selected = { id: 'selected', label: `The selection: ${nameItems(levels, 'level')}`, levels }
  const inPacks = {
    id: 'packs',
    label: `All in ${nameItems(packs, 'pack')}`,
    levels: joinLists(packs.map((pack) => pack.levels)),
  }
  const game = { id: 'game', label: 'The whole game', levels: allLevels(project) }
  return (levels.length > 1 ? [selected, inPacks, game] : [inPacks, game, selected]).filter(
    (scope) => scope.levels.length > 0,
  )
}

/** What the designer should know before agreeing. */
function warningsOf(project: Project, renamed: Project, names: Names): string[] {
  let [twins, outdated] = [0, 0]
  for (const [index, { levels }] of renamed.packs.entries()) {
    if (levels === project.packs[index]?.levels) continue
    const byName = groupBy(levels, ({ name, draft }) => (draft ? [] : [name]))
    for (const [at, { id, name, translations }] of levels.entries()) {
      if (!names.has(id)) continue
      if ((byName.get(name)?.length ?? 0) > 1) twins++
      const old = project.packs[index]?.levels[at]?.name
      outdated += project.languages.filter((tag) => translations[`${tag} name`]?.source === old).length
    }
  }
  return compact([
    twins > 0 && `${plural(twins, 'level')} would share a name with another in the pack.`,
    outdated > 0 && `${plural(outdated, 'translation')} would be outdated.`,
  ])
}

export function RenameDialog(): ReactNode {
  const project = useProject()
  const scopes = useMemo(() => scopesIn(project), [project])
  const [form, setForm] = useState({ scope: '', pattern: '{name}', start: '1', find: '', replacement: '' })
  const [restartsInEachPack, setRestarts] = useState(true)
  const id = useId()
  // The dialog's content is drawn after the dialog, so a ref would still be empty in an effect.
  const [patternInput, setPatternInput] = useState<HTMLInputElement | null>(null)
  useEffect(() => patternInput?.select(), [patternInput])
  const scope = scopes.find((each) => each.id === form.scope) ?? scopes[0]
  const levels = scope?.levels
  const start = parseNumber(form.start)
  const faults = { pattern: faultIn(form.pattern), start: 'error' in start ? start.error : undefined }
  const first = 'value' in start && !faults.pattern ? start.value : undefined
  const names = useMemo(
    () =>
      levels && first !== undefined
        ? batchNames(project, levels, { ...form, start: first, restartsInEachPack })
        : NO_NAMES,
    [project, levels, form, first, restartsInEachPack],
  )
  const warnings = useMemo(() => warningsOf(project, renameLevels(names)(project), names), [project, names])
  const rename = (event: FormEvent): void => {
    event.preventDefault()
    if (names.size === 0) return
    edit(`Rename ${plural(names.size, 'level')}`, renameLevels(names))
    announceLoss(`Renamed ${plural(names.size, 'level')}`)
    renameDialog.close()
  }
  const insert = (placeholder: string): void => {
    if (!patternInput) return
    patternInput.setRangeText(placeholder, patternInput.selectionStart ?? 0, patternInput.selectionEnd ?? 0, 'end')
    patternInput.focus()
    setForm({ ...form, pattern: patternInput.value })
  }
  const box = (key: Exclude<keyof typeof form, 'scope'>, label: string, error?: string): ReactNode => (
    <FieldRow id={id + key} label={label} error={error}>
      <input
        id={id + key}
        className={fields.input}
        value={form[key]}
        spellCheck={false}
        aria-invalid={error !== undefined}
        aria-describedby={error && `${id}${key}-error`}
        onChange={({ target }) => setForm({ ...form, [key]: target.value })}
        {...(key === 'pattern' && { ref: setPatternInput, 'data-default': true })}
      />
    </FieldRow>
  )
  return (
    <Modal title="Rename many levels" className={styles.dialog} onClose={renameDialog.close}>
      <form className={styles.form} onSubmit={rename}>
        <div className={styles.fields}>
          <ChoiceField
            label="Levels"
            value={scope?.id}
            choices={new Map(scopes.map((each) => [each.id, each.label]))}
            onCommit={(chosen) => setForm({ ...form, scope: chosen })}
          />
          {box('pattern', 'New name', faults.pattern)}
          <div className={clsx(ui.buttonRow, styles.placeholders)}>
            {PLACEHOLDERS.map(([placeholder, label]) => (
              <Button key={placeholder} title={`Insert ${placeholder}`} onClick={() => insert(placeholder)}>
                {label}
              </Button>
            ))}
          </div>
          {box('start', 'First number', faults.start)}
          <Checkbox checked={restartsInEachPack} onChange={setRestarts}>
            Count again in each pack
          </Checkbox>
          {box('find', 'Find')}
          {box('replacement', 'Replace with')}
          {form.find !== '' && !form.pattern.includes('{name}') && (
            <p className={ui.note}>This changes the old name, which the new name does not use.</p>
          )}
        </div>
        <LongList label="Preview" className={styles.preview} items={levels ?? []}>
          {(level) => (
            <span className={styles.change} title={findLevel(project, level.id)?.pack.name}>
              <span className={ui.muted}>{level.name}</span>
              <ArrowRight role="img" aria-label="becomes" />
              {names.get(level.id) ?? <i className={ui.muted}>{level.draft ? 'Unchanged draft' : 'Unchanged'}</i>}
            </span>
          )}
        </LongList>
        <p className={ui.warning} role="status">
          {warnings.join(' ')}
        </p>
        <DialogFooter
          verb={names.size > 0 ? `Rename ${plural(names.size, 'level')}` : 'Rename'}
          isReady={names.size > 0}
          onCancel={renameDialog.close}
        />
      </form>
    </Modal>
  )
}
