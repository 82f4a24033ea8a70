import Papa from 'papaparse'
import type { Answer } from '@/core/devices/device'
import { stakesOf } from '@/core/play/stakes'
import { inFileOrder } from '@/core/project/file'
import { writtenHints } from '@/core/project/hints'
import { configSchema, type Level, levelSchema, storedId } from '@/core/project/schema'
import { withoutSetAside } from '@/core/project/set-aside'
import { tagFromId } from '@/core/story/tag-names'
import { printJson, printJsonLine } from '@/core/text/json'
import { type Device, NONE, type Origin, TEXT_NAMESPACE } from './names'
import { isTableReference, printStructText, printText, type Text } from './struct-text'

export const NO_ANSWER: Answer = { entries: [], values: [], times: [], toggles: [], tolerance: 0, inputs: [] }

export interface Row {
  readonly level: Level
  readonly device: Device
  readonly answer: Answer
  readonly name: string
  readonly tag: string
  readonly origin: Origin
  /** Automatic pars and property defaults, worked out for the game. */
  readonly resolved: object
  /** The level without what is for the editor only. */
  readonly stored: Level
}

/** A row of any DataTable. */
export interface NamedRow {
  readonly name: string
  readonly fields: Readonly<Record<string, unknown>>
}

/** Text that the engine would read as a macro, or that a table would trim or split. */
const FRAGILE = /^\s|\s$|[\n\r\t]|^[A-Z_]+\s*\(/
/** And text that a spreadsheet would turn into a formula, a number, a date or a truth value. */
const FRAGILE_IN_SPREADSHEET = /^[=+\-@'#]|^[\d\s.,:/%()e-]+$|^(true|false)$/i

export const tagOf = (tag: string): { TagName: string } => ({ TagName: tag || NONE })

/** Text with no key of its own gets `spareKey`, if it would not survive bare. */
export function textCell({ text, key }: Text, spareKey: string, form: 'json' | 'csv'): string {
  if (isTableReference(text)) return text
  const needsMacro = FRAGILE.test(text) || (form === 'csv' && FRAGILE_IN_SPREADSHEET.test(text))
  return printText({ text, key: key ?? (needsMacro ? [TEXT_NAMESPACE, spareKey] : undefined) })
}

function fieldsOf(row: Row, form: 'json' | 'csv', hasClues: boolean): Record<string, unknown> {
  const { level, device, answer, origin } = row
  const stakes = stakesOf(level, device.kind)
  const hints = writtenHints(level.hints)
  const textOf = (text: string, field: Exclude<keyof Origin, 'row'>): string =>
    textCell({ text, key: origin[field] }, `${row.name}.${field}`, form)
  return {
    PuzzleTag: tagOf(row.tag),
    PuzzleType: device.type,
    DisplayName: textOf(level.name, 'name'),
    PromptText: textOf(stakes.prompt, 'prompt'),
    SolutionSequence: answer.entries,
    CombinationValues: answer.values,
    MaxAttempts: stakes.maxAttempts,
    TimeLimit: stakes.timeLimit,
    OnSolveFlag: tagOf(stakes.onSolveFlag),
    OnFailFlag: tagOf(stakes.onFailFlag),
    bResettable: stakes.resettable,
    ResetDelay: stakes.resetDelay,
    RequiredFlag: tagOf(stakes.requiredFlag),
    FailPenalty: stakes.penalty,
    FailPenaltyValue: stakes.penaltyValue,
    AvailableInputs: answer.inputs,
    bShowSolutionProgress: stakes.showProgress,
    Solution: {
      SolutionType: device.inputType,
      SequenceEntries: answer.entries,
      CombinationValues: answer.values,
      PatternTimings: answer.times,
      ToggleTargets: answer.toggles.map(tagOf),
      Tolerance: answer.tolerance,
    },
    PuzzlewrightData: extraColumn(row),
    ...(hasClues && {
      ClueText: textOf(level.clue, 'clue'),
      HintText1: textOf(hints[0] ?? '', 'hint1'),
      HintText2: textOf(hints[1] ?? '', 'hint2'),
      HintText3: textOf(hints[2] ?? '', 'hint3'),
    }),
  }
}

/** The level as a project file has it, less what the other columns hold. */
function extraColumn({ level, stored, device, tag, resolved }: Row): string {
  const [{ config }, id] = [level, storedId(level)]
  const rest = Object.entries(config).filter(([key]) => !Object.hasOwn(configSchema.shape, key))
  // A column cannot say whether its value was set by hand or merely implied.
  const implied = stakesOf({ ...level, config: { ...config, maxAttempts: undefined } }, device.kind).maxAttempts
  const unsaid = {
    ...Object.fromEntries(rest),
    ...(config.maxAttempts === implied && { maxAttempts: implied }),
    ...(config.tag === tagFromId(id) && { tag }),
  }
  const board = withoutSetAside(level.board)
  const fields = inFileOrder(
    {
      ...withoutSetAside(stored),
      id,
      board,
      name: undefined,
      clue: undefined,
      hints: undefined,
      unreal: undefined,
      config: unsaid,
    },
    levelSchema,
  )
  const generatedTag = config.tag ? undefined : tag
  return printJsonLine({ level: fields, generatedTag, ...resolved })
}

export function puzzleRows(rows: readonly Row[], form: 'json' | 'csv'): NamedRow[] {
  // Unreal complains of a column that the struct lacks, so a struct from before clues must not meet these needlessly.
  const hasClues = rows.some(({ level }) => level.clue !== '' || writtenHints(level.hints).length > 0)
  return rows.map((row) => ({ name: row.name, fields: fieldsOf(row, form, hasClues) }))
}

export function writeJsonTable(rows: readonly NamedRow[]): string {
  return `${printJson(rows.map(({ name, fields }) => ({ Name: name, ...fields })))}\n`
}

export function writeCsvTable(rows: readonly NamedRow[]): string {
  const cellOf = (value: unknown): string => {
    if (typeof value === 'string') return value
    // The engine wants an enum's name bare, and an empty list as nothing.
    const text = printStructText(value).replace(/^\(SolutionType="(\w+)"/, '(SolutionType=$1')
    return text === '()' ? '' : text
  }
  const records = rows.map(({ name, fields }) => ({ '---': name, ...fields }))
  const text = Papa.unparse([Object.keys(records[0] ?? {}), ...records.map((row) => Object.values(row).map(cellOf))], {
    newline: '\n',
    // Some spreadsheets split at these too.
    quotes: (cell: string) => /[;\t]/.test(cell),
  })
  // Without a byte-order mark, Excel takes UTF-8 for the system's old encoding.
  return `${/[^\p{ASCII}]/u.test(text) ? '\uFEFF' : ''}${text}\n`
}
