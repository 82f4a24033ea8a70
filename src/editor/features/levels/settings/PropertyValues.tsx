import type { ReactNode } from 'react'
import { combineEdits } from '@/core/project/edits'
import { type PropertyValue, propertyValue, setProperty, storedValue } from '@/core/project/properties'
import type { Level, Property } from '@/core/project/schema'
import { edit, projectOf, useDocument } from '@/editor/document/document'
import { idsOf } from '@/editor/document/selection'
import { Link } from '@/ui/Button'
import { ChoiceField, NumberField, Section, SwitchField, sharedValue, TextField } from '@/ui/fields/Field'

const LARGEST = 1_000_000_000_000

interface PropertyFieldProps {
  readonly label: string
  readonly property: Property
  readonly value: PropertyValue | undefined
  onCommit(value: PropertyValue): void
}

export function PropertyField({ property: { type, choices }, value, ...field }: PropertyFieldProps): ReactNode {
  const text = value?.toString()
  switch (type) {
    case 'number':
      return (
        <NumberField
          {...field}
          value={value === undefined ? value : Number(value)}
          min={-LARGEST}
          max={LARGEST}
          allowsDecimals
        />
      )
    case 'text':
      return <TextField {...field} text={text} parse={(typed) => ({ value: typed })} />
    case 'switch':
      return <SwitchField {...field} value={value === undefined ? value : value === true} />
    case 'choice':
      return <ChoiceField {...field} value={text} choices={new Map(choices.map((choice) => [choice, choice]))} />
  }
}

/** The project's own level properties. A level follows the default until it is given a value. */
export function PropertyValues({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const levelProperties = useDocument((state) => projectOf(state).levelProperties)
  if (levelProperties.length === 0) return null
  const ids = idsOf(levels)
  const own = levelProperties.filter(({ name }) => levels.some((level) => storedValue(level, name) !== undefined))
  const reset = (): void =>
    edit('Use the default properties', combineEdits(...own.map(({ name }) => setProperty(ids, name, undefined))))
  return (
    <Section title="Properties">
      {[...new Map(levelProperties.map((property) => [property.name, property])).values()].map((property) => (
        <PropertyField
          key={property.name}
          label={property.editorOnly ? `${property.name} (editor only)` : property.name}
          property={property}
          value={sharedValue(levels, (level) => propertyValue(level, property))}
          onCommit={(value) => edit(`Change ${property.name}`, setProperty(ids, property.name, value))}
        />
      ))}
      {own.length > 0 && <Link onClick={reset}>Use the defaults</Link>}
    </Section>
  )
}
