import type { z } from 'zod'
import { difficultyOf } from '@/core/difficulty/curve'
import { MAX_DIFFICULTY } from '@/core/difficulty/scale'
import { STATUSES } from '@/core/notes/schema'
import { defaultAttempts } from '@/core/play/stakes'
import { fieldInWords } from '@/core/project/field-names'
import { amount, whole } from '@/core/project/fields'
import type { LevelPlace } from '@/core/project/lookup'
import { type PropertyValue, propertyValue, withValue } from '@/core/project/properties'
import { type Config, type Level, levelSchema, PENALTIES, type Project, type Property } from '@/core/project/schema'
import type { Proof } from '@/core/proof'
import { tagError } from '@/core/story/tags'
import { capitalised, listNames } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { comparable, plain } from '../texts/file'
import { type DecimalMark, readDuration, readNumber } from './numbers'
import { headingKey, quoted } from './sheet'
import { cellText, DEFAULT, NONE, readSwitch } from './text-cells'

/** Undefined is no value of the level's own. */
export type Value = PropertyValue | undefined

/** A fault finishes a sentence that starts with the cell. */
type Parsed = { readonly value: Value } | { readonly fault: string }

interface Form {
  readonly type: 'text' | 'number' | 'word'
  parse(cell: string, mark: DecimalMark | undefined): Parsed
}

/** A column that can be edited. */
export interface Setting extends Form {
  readonly heading: string
  readonly label: string
  get(level: Level): Value
  set(level: Level, value: Value): Level
}

/** A column that is only there to be read. */
export interface Fact {
  readonly heading: string
  /** An import does not solve, so it cannot work this one out again. */
  readonly needsProof?: boolean
  get(place: LevelPlace, proof?: Proof): Value
}

export const ID = 'id'
export const STAMP = 'exported'
export const READ_ONLY = ' (read-only)'

const clears = (cell: string): boolean => [NONE, DEFAULT].includes(cell.toLowerCase())

function textForm(faultIn?: (text: string) => string | undefined): Form {
  return {
    type: 'text',
    parse(cell): Parsed {
      const value = clears(cell) ? '' : cellText(cell)
      const fault = faultIn?.(value)
      return fault ? { fault } : { value }
    },
  }
}

const TAG = textForm((tag) => {
  const error = tag && tagError(tag)
  return error ? `is not a tag. ${error.slice(0, -1)}` : undefined
})

const SWITCH: Form = {
  type: 'word',
  parse(cell): Parsed {
    const value = readSwitch(cell)
    return value === undefined ? { fault: 'must be yes or no' } : { value }
  },
}

function numberForm(schema?: z.ZodType<number>, { isTime = false, expected = 'a number' } = {}): Form {
  return {
    type: 'number',
    parse(cell, mark): Parsed {
      if (/^-?[\d.,]+E\+(?!0\d$|10$)\d+$/.test(cell))
        return { fault: 'may have been rounded by a spreadsheet. Write it in full' }
      const seconds = isTime ? readDuration(cell) : undefined
      const isZero = schema && /^(\(none\)|none|unlimited)$/i.test(cell)
      const readings = isZero ? [0] : seconds === undefined ? readNumber(cell, mark) : [seconds]
      const [value, other] = readings.filter((each) => schema?.safeParse(each).success ?? true)
      if (other !== undefined) return { fault: `could be ${value} or ${other}. Write it with no thousands separator` }
      if (value !== undefined) return { value }
      const issue = readings.length > 0 && schema?.safeParse(readings[0]).error?.issues[0]
      return { fault: issue ? issue.message : `must be ${expected}` }
    },
  }
}

function choiceForm(choices: readonly string[]): Form {
  const expected = listNames(choices.map(quoted), 12).replace(/ and (?="[^"]*"$|[\d,]+ more$)/, ' or ')
  return {
    type: 'word',
    parse(cell): Parsed {
      const exact = choices.find((choice) => comparable(choice) === comparable(cellText(cell)))
      const alike = choices.filter((choice) => headingKey(choice) === headingKey(cell))
      const value = exact ?? (alike.length === 1 ? alike[0] : undefined)
      return value === undefined ? { fault: expected ? `must be ${expected}` : 'is not a choice' } : { value }
    },
  }
}

/** The form, with a word of its own for one more value. */
function or(form: Form, word: RegExp, value: Value): Form {
  return { ...form, parse: (cell, mark) => (word.test(cell) ? { value } : form.parse(cell, mark)) }
}

type ValueKey<Fields> = { [Key in keyof Fields]-?: Fields[Key] extends Value ? Key : never }[keyof Fields] & string

const named = (key: string): Pick<Setting, 'heading' | 'label'> => ({
  heading: key,
  label: capitalised(fieldInWords(key)),
})

function field(key: ValueKey<Level>, form: Form): Setting {
  return { ...form, ...named(key), get: (level) => level[key], set: (level, value) => ({ ...level, [key]: value }) }
}

function configField(key: ValueKey<Config>, form: Form): Setting {
  return {
    ...form,
    ...named(key),
    get: ({ config }) => config[key],
    set: (level, value) => ({ ...level, config: { ...level.config, [key]: value } }),
  }
}

const TIME = numberForm(amount, { isTime: true, expected: 'a number of seconds' })
const attempts = configField('maxAttempts', numberForm(whole))
const usualAttempts = ({ kind }: Level): number => defaultAttempts(kinds.get(kind))

export const BUILT_IN: readonly Setting[] = [
  field(
    'name',
    textForm((name) => (name ? undefined : 'would leave it with no name')),
  ),
  field('parMoves', or(numberForm(whole, { expected: 'a whole number or "auto"' }), /^auto(matic)?$/i, 'auto')),
  field('maxMoves', numberForm(whole)),
  field('parTime', TIME),
  configField('timeLimit', TIME),
  field('draft', SWITCH),
  field('status', or(choiceForm(STATUSES), /^(\(none\)|none)$/i, undefined)),
  field('difficultyOverride', numberForm(whole.max(MAX_DIFFICULTY, `must be at most ${MAX_DIFFICULTY}`))),
  { ...field('keepsPlace', SWITCH), label: 'Pinned' },
  configField('prompt', textForm()),
  configField('tag', TAG),
  configField('requiredFlag', TAG),
  configField('onSolveFlag', TAG),
  configField('onFailFlag', TAG),
  {
    ...attempts,
    get: (level) => attempts.get(level) ?? usualAttempts(level),
    set: (level, value) => attempts.set(level, value === usualAttempts(level) ? undefined : value),
  },
  configField('resettable', SWITCH),
  configField('resetDelay', TIME),
  configField('penalty', or(choiceForm(PENALTIES), /^\(none\)$/i, 'None')),
  configField('penaltyValue', numberForm(amount)),
  configField('showProgress', SWITCH),
  field('budget', numberForm(levelSchema.shape.budget.unwrap())),
]

export const FACTS: readonly Fact[] = [
  { heading: 'pack', get: ({ pack }) => pack.name },
  { heading: 'place', get: ({ index }) => index + 1 },
  { heading: 'kind', get: ({ level }) => level.kind },
  { heading: 'solverMoves', needsProof: true, get: (_, proof) => (proof?.type === 'solved' ? proof.moves : undefined) },
  { heading: 'difficulty', needsProof: true, get: ({ level }, proof) => difficultyOf(level, proof) },
]

/** A read-only column is known with or without its mark, and the ids also as "Level id". */
export const columnKey = (heading: string): string =>
  headingKey(heading)
    .replace(/\(readonly\)$/, '')
    .replace(/^levelid$/, ID)

function propertyColumn(property: Property, heading: string): Setting {
  const { name, type, choices } = property
  const forms = { number: numberForm(), text: textForm(), switch: SWITCH, choice: choiceForm(choices) }
  return {
    ...or(forms[type], type === 'text' ? /^\(default\)$/i : /^\((default|none)\)$/i, undefined),
    heading,
    label: name,
    get: (level) => propertyValue(level, property),
    set: (level, value) => withValue(level, name, value),
  }
}

/** A property is headed by its name, unless another column is. */
export function propertyColumns({ levelProperties }: Project): Setting[] {
  const taken = new Set(['', ID, STAMP, ...[...BUILT_IN, ...FACTS].map(({ heading }) => columnKey(heading))])
  return [...new Map(levelProperties.map((property) => [property.name, property])).values()].map((property) => {
    const name = plain(property.name).replace(/\s+/g, ' ')
    let heading = name
    for (let copy = 1; taken.has(columnKey(heading)); copy++)
      heading = `${name} (property${copy > 1 ? ` ${copy}` : ''})`.trim()
    taken.add(columnKey(heading))
    return propertyColumn(property, heading)
  })
}

/** As the table spells it, before anything is done to keep it from a spreadsheet. */
export function valueText(value: Value): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? '')
}
