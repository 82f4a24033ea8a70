import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { updateProject } from '@/core/project/edits'
import { defaultOf, describeReplacement, heldValues, replaceProperty } from '@/core/project/properties'
import type { Property } from '@/core/project/schema'
import { numberedName } from '@/core/text/words'
import { edit, projectOf, useProject } from '@/editor/document/document'
import { announceLoss } from '@/editor/document/notices'
import { Button } from '@/ui/Button'
import { ChoiceField, Section, SwitchField, TextField } from '@/ui/fields/Field'
import fields from '@/ui/fields/fields.module.css'
import { parseName } from '@/ui/fields/parse'
import type { Parsed } from '@/ui/fields/typing'
import ui from '@/ui/widgets.module.css'
import { PropertyField } from './PropertyValues'

const TYPE_NAMES: Record<Property['type'], string> = {
  number: 'Number',
  text: 'Text',
  switch: 'Switch',
  choice: 'Choice',
}

function add(): void {
  const { levelProperties } = projectOf()
  const taken = levelProperties.map(({ name }) => name)
  const added: Property = { name: numberedName('Property', taken), type: 'number', choices: [] }
  edit('Add a level property', updateProject({ levelProperties: [...levelProperties, added] }))
}

function replace(label: string, before: Property, after: Property | undefined): void {
  const loss = describeReplacement(projectOf(), before, after)
  edit(label, replaceProperty(before, after))
  if (loss) announceLoss(loss)
}

/** Changes a property's type. Its choices are kept, and on becoming a choice it also offers the levels' values. */
function withType(property: Property, type: Property['type']): Property {
  const held = heldValues(projectOf(), property)
  if (type !== 'choice' || (property.default === undefined && held.length === 0)) return { ...property, type }
  const used = [defaultOf(property), ...held].filter((value) => typeof value !== 'object' && value !== '')
  return { ...property, type, choices: [...new Set([...property.choices, ...used.map(String)])] }
}

function parsePropertyName(typed: string, property: Property): Parsed<string> {
  const name = typed.trim().toLowerCase()
  const isTaken = projectOf().levelProperties.some((other) => other !== property && other.name.toLowerCase() === name)
  if (isTaken) return { error: 'Another property has this name.' }
  return name === '__proto__' ? { error: 'A project file cannot hold this name.' } : parseName(typed)
}

function parseChoices(typed: string): Parsed<string[]> {
  const choices = typed.split(',').flatMap((choice) => choice.trim() || [])
  if (new Set(choices).size < choices.length) return { error: 'A choice is listed twice.' }
  return choices.length > 0 ? { value: choices } : { error: 'Type the choices, with commas between them.' }
}

export function PropertyEditor(): ReactNode {
  return (
    <Section title="Level properties">
      <p className={ui.note}>Fields of your own on every level, such as a coin reward.</p>
      {useProject().levelProperties.map((property, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: its name changes while its fields have the focus
        <Declaration key={index} property={property} />
      ))}
      <Button onClick={add}>
        <Plus /> Add a property
      </Button>
    </Section>
  )
}

function Declaration({ property }: { readonly property: Property }): ReactNode {
  const { name, type, choices } = property
  const change = (fields: Partial<Property>): void =>
    replace(`Change the property "${name}"`, property, { ...property, ...fields })
  return (
    <fieldset className={fields.property} aria-label={name}>
      <TextField
        label="Name"
        text={name}
        parse={(typed) => parsePropertyName(typed, property)}
        onCommit={(value) => change({ name: value })}
      />
      <ChoiceField
        label="Type"
        value={type}
        choices={TYPE_NAMES}
        onCommit={(value) => change(withType(property, value))}
      />
      {type === 'choice' && (
        <TextField
          label="Choices"
          text={choices.join(', ')}
          placeholder="Easy, Medium, Hard"
          parse={parseChoices}
          onCommit={(value) => change({ choices: value })}
        />
      )}
      <PropertyField
        label="Default"
        property={property}
        value={defaultOf(property)}
        onCommit={(value) => change({ default: value })}
      />
      <SwitchField
        label="Editor only"
        value={property.editorOnly ?? false}
        note={property.editorOnly ? 'Never ships' : 'Ships with the game'}
        onCommit={(isOn) => change({ editorOnly: isOn || undefined })}
      />
      <Button variant="quiet" onClick={() => replace(`Remove the property "${name}"`, property, undefined)}>
        <Trash2 /> Remove
      </Button>
    </fieldset>
  )
}
