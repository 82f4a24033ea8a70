import type { ReactNode } from 'react'
import { ChoiceField } from '../../fields/Field'

const CUSTOM = 'Custom'

interface PresetFieldProps<Item> {
  readonly label: string
  readonly presets: Readonly<Record<string, readonly Item[]>>
  readonly items: readonly Item[]
  onCommit(items: readonly Item[], name: string): void
}

/** Offers ready-made lists, and names the one that the items match. */
export function PresetField<Item>({ label, presets, items, onCommit }: PresetFieldProps<Item>): ReactNode {
  const names = Object.keys(presets)
  const match = names.find((name) => JSON.stringify(presets[name]) === JSON.stringify(items))
  const choices = Object.fromEntries((match ? names : [CUSTOM, ...names]).map((name) => [name, name]))
  return (
    <ChoiceField
      label={label}
      value={match ?? CUSTOM}
      choices={choices}
      onCommit={(name) => onCommit(presets[name] ?? items, name)}
    />
  )
}
