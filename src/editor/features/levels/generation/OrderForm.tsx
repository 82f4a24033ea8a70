import { clsx } from 'clsx'
import { Dices } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import type { GeneratorOption } from '@/core/generation/generator'
import { generatorOf, MAX_GENERATED, type Order, optionsOf, packNameOf } from '@/core/generation/order'
import { templatesFor } from '@/core/generation/template'
import type { ProjectTemplate } from '@/core/project/template'
import { bindKinds } from '@/core/resources/bind'
import type { Resources } from '@/core/resources/registry'
import { listsOf, usedId } from '@/core/resources/resolve'
import { InputError } from '@/core/text/input-error'
import { openBoard } from '@/editor/document/board-session'
import { reportingFaults } from '@/editor/document/dialogs'
import { currentPlace, useDocument, useProject } from '@/editor/document/document'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import { loadTemplates } from '@/kinds/templates'
import { kindViews } from '@/kinds/views'
import { Button } from '@/ui/Button'
import { ChoiceField, NumberField, TextField } from '@/ui/fields/Field'
import { parseName } from '@/ui/fields/parse'
import type { Parsed } from '@/ui/fields/typing'
import ui from '@/ui/widgets.module.css'
import styles from './generation.module.css'
import { changeOptions, changeOrder, chooseKind, chooseResource, useRequest } from './order'
import { startGenerating, stopGenerating } from './run'

const KINDS = new Map(
  [...kinds.values()].flatMap(({ id, label, generator }) => (generator ? [[id, label] as const] : [])),
)

/** The order's own, since a template's are not in the project. */
export const resourcesOf = ({ kind, resources }: Order): Resources =>
  bindKinds(listsOf(resources), kinds).get(kind)?.resources ?? {}

function useTemplates(kind: string): readonly ProjectTemplate[] {
  const [all, setAll] = useState<readonly ProjectTemplate[]>([])
  useEffect(() => {
    void reportingFaults('The templates could not be loaded', async () => setAll(await loadTemplates()))
  }, [])
  return useMemo(() => templatesFor(kind, all, kinds), [kind, all])
}

function ResourceField({ option: { id, label, choices } }: { readonly option: GeneratorOption }): ReactNode {
  const { order, template } = useRequest()
  const templates = useTemplates(order.kind)
  const offered = new Map([
    ...choices.map((choice) => [`own ${choice.value}`, choice.label] as const),
    ...templates.map((each) => [`template ${each.id}`, `Template: ${each.name}`] as const),
  ])
  const choose = (value: string): void =>
    chooseResource(order.kind, templates.find((each) => value === `template ${each.id}`) ?? value.replace('own ', ''))
  const value = template ? `template ${template.source.id}` : `own ${order.options[id]}`
  return <ChoiceField label={label} value={value} choices={offered} onCommit={choose} />
}

function TypedField({ option: { id, label, typed } }: { readonly option: GeneratorOption }): ReactNode {
  const text = useRequest(({ order }) => order.options[id] ?? '')
  const parse = (given: string): Parsed<string> => {
    try {
      return { value: given.trim() && (typed?.tidy(given.trim()) ?? '') }
    } catch (error) {
      if (error instanceof InputError) return { error: error.message }
      throw error
    }
  }
  return (
    <TextField
      label={label}
      text={text}
      placeholder={typed?.placeholder}
      unit={typed?.unit}
      parse={parse}
      onCommit={(value) => changeOptions({ [id]: value })}
    />
  )
}

export function OrderForm({ isRunning }: { readonly isRunning: boolean }): ReactNode {
  const { order } = useRequest()
  const generator = generatorOf(order.kind, kinds)
  const project = useProject()
  const offered = optionsOf(order.kind, kinds, project)
  const { least, most } = generator.range(order.options)
  const grades =
    generator.grades &&
    new Map(generator.grades.map((name, at) => [String(at + 1), name] as const).slice(least - 1, most))
  const endField = (end: 'from' | 'to', label: string): ReactNode => {
    const set = (value: string | number): void => changeOrder({ [end]: Number(value) })
    if (grades) return <ChoiceField label={label} value={String(order[end])} choices={grades} onCommit={set} />
    const unit = generator.measure.toLowerCase()
    return <NumberField label={label} value={order[end]} min={least} max={most} unit={unit} onCommit={set} />
  }
  const optionField = (option: GeneratorOption): ReactNode =>
    option.id === generator.resource?.option ? (
      <ResourceField key={option.id} option={option} />
    ) : option.typed ? (
      <TypedField key={`${order.kind} ${option.id}`} option={option} />
    ) : (
      <ChoiceField
        key={option.id}
        label={option.label}
        value={order.options[option.id]}
        choices={new Map(option.choices.map((choice) => [choice.value, choice.label]))}
        onCommit={(value) => changeOptions({ [option.id]: value })}
      />
    )
  return (
    <div className={styles.order}>
      <div className={styles.form}>
        <ChoiceField label="Kind" value={order.kind} choices={KINDS} onCommit={chooseKind} />
        {offered.filter(({ example, typed }) => typed || !example).map(optionField)}
        <NumberField
          label="Levels"
          value={order.count}
          min={1}
          max={MAX_GENERATED}
          onCommit={(count) => changeOrder({ count })}
        />
        {endField('from', 'From')}
        {endField('to', 'To')}
        {!grades && (
          <p className={clsx(ui.note, styles.limits)} aria-live="polite">
            These settings allow {least} to {most} {generator.measure.toLowerCase()}.
          </p>
        )}
        <TextField label="Seed" text={order.seed} parse={parseName} onCommit={(seed) => changeOrder({ seed })} />
        <TextField
          label="Pack name"
          text={order.name ?? ''}
          placeholder={packNameOf({ ...order, name: undefined }, project, kinds)}
          parse={(typed) => ({ value: typed.trim() || undefined })}
          onCommit={(name) => changeOrder({ name })}
        />
      </div>
      <div className={clsx(ui.buttonRow, styles.actions)}>
        <Button onClick={() => changeOrder({ seed: randomId().slice(0, 5) })}>
          <Dices /> New seed
        </Button>
        <Button variant={isRunning ? 'plain' : 'primary'} onClick={isRunning ? stopGenerating : startGenerating}>
          {isRunning ? 'Stop' : 'Generate'}
        </Button>
      </div>
    </div>
  )
}

/** The kind's own fields, for the options that are more than a choice. */
export function KindForm(): ReactNode {
  const { order } = useRequest()
  const level = useDocument((state) => currentPlace(state)?.level)
  const Form = kindViews.get(order.kind)?.GeneratorForm
  const [resource] = order.resources
  if (!Form || order.plan === undefined) return null
  const isAlike = level?.kind === order.kind && (!resource || usedId(level, resource.type, kinds) === resource.id)
  return (
    <div key={resource?.id} className={clsx(styles.form, styles.details)}>
      <Form
        options={order.options}
        plan={order.plan}
        resources={resourcesOf(order)}
        board={isAlike ? openBoard(level)?.board : undefined}
        onChange={changeOptions}
      />
    </div>
  )
}
