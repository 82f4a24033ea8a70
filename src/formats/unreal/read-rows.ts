import { z } from 'zod'
import type { Answer } from '@/core/devices/device'
import { type Config, type GameFlag, PENALTIES } from '@/core/project/schema'
import { InputError, unlessThrown } from '@/core/text/input-error'
import { isRecord, isSameJson, lineOfPath, parseJson } from '@/core/text/json'
import { leftOutNotes, MAX_LINES_NAMED } from '@/core/text/left-out'
import { readTable } from '@/core/text/table'
import { listNames } from '@/core/text/words'
import { asAmount, asBoolean, asEnum, asList, asNumber, asString, asStruct, asTag, asWhole, plainName } from './cells'
import { readGameFlagRow } from './game-flags'
import { isTableReference, parseText, type Text } from './struct-text'

// In the order of the enums' values.
const PUZZLE_TYPES = ['Sequence', 'Combination', 'Timing', 'ToggleSet', 'PatternMatch']
const INPUT_TYPES = ['Sequence', 'Combination', 'Timing', 'Pattern', 'ToggleSet']

/** A row as the table has it. What it has no column for is absent. */
export interface TableRow {
  readonly name: string
  readonly type?: string
  readonly inputType?: string
  readonly displayName?: Text
  readonly prompt?: Text
  readonly clue?: Text
  readonly hints: readonly (Text | undefined)[]
  readonly config: Partial<Config>
  readonly flat: Partial<Answer>
  readonly nested: Partial<Answer>
  readonly extra?: z.output<typeof extraSchema>
  fault(reason: string): InputError
}

export interface DataTable {
  readonly rows: readonly TableRow[]
  /** A table holds either puzzles or these. */
  readonly gameFlags?: readonly GameFlag[]
  readonly notes: readonly string[]
}

interface RawRow {
  readonly cells: readonly (readonly [heading: string, value: unknown])[]
  line(): number
}

const extraSchema = z.object({ level: z.record(z.string(), z.unknown()), generatedTag: z.string().optional() })

/** Returns undefined if the JSON is not a DataTable of puzzles or of game flags. */
export function readJsonTable(text: string, json: unknown): DataTable | undefined {
  if (!Array.isArray(json) || !json.some(isRecord) || !/puzzle ?(tag|type)|"game ?flag["_]/i.test(text))
    return undefined
  return readRows(
    json.map((row: unknown, index) => {
      const line = (): number => lineOfPath(text, [index])
      if (!isRecord(row)) throw new InputError(`Row ${index + 1} must be an object in { }.`, { line: line() })
      return { cells: Object.entries(row), line }
    }),
  )
}

const AMOUNT = /limit|delay|penalty ?value|attempts|tolerance/i
const isThousands = (cell: string): boolean => /^[1-9]\d{0,2}\.\d{3}$/.test(cell)
const isPointDecimal = (cell: string): boolean => /^\d+\.\d+$/.test(cell) && !isThousands(cell)

/** Returns undefined if no line is the header of a DataTable of puzzles or of game flags. */
export function readCsvTable(text: string): DataTable | undefined {
  const table = readTable(text, String.raw`(?:puzzle ?(?:tag|type)|game ?flag)(?:_\d+_[\dA-F]{32})?`, {
    keepsFullRows: true,
  })
  if (!table) return undefined
  if (table.rows.length === 0) throw new InputError('The table has a header, but no rows.')
  // The engine takes the first column for the row's name, whatever its heading. A spreadsheet may have moved it.
  const headed = table.headings.findIndex((heading) => /^(-+|(row ?)?name)$/i.test(heading))
  const nameColumn = headed >= 0 || /puzzle|game ?flag/i.test(table.headings[0] ?? '') ? headed : 0
  // Spreadsheets that write semicolons write 1500 as 1.500.
  const hasPointDoubt = table.delimiter === ';' && !table.rows.some(({ values }) => values.some(isPointDecimal))
  const { notes, ...read } = readRows(
    table.rows.map(({ line, values }) => {
      if (values.slice(table.headings.length).some(Boolean))
        throw new InputError(
          'This row has more cells than the header. A decimal comma or a list may need quotes around it.',
          { line },
        )
      const doubtful = values.find(
        (value, at) => hasPointDoubt && isThousands(value) && AMOUNT.test(table.headings[at] ?? ''),
      )
      if (doubtful)
        throw new InputError(
          `"${doubtful}" could be thousands or decimals. Write it with no point, or with fewer decimals.`,
          { line },
        )
      const headingOf = (heading: string, at: number): string => (at === nameColumn ? 'Name' : heading)
      return {
        cells: table.headings.map((heading, at) => [headingOf(heading, at), values[at] ?? ''] as const),
        line: () => line,
      }
    }),
  )
  return { ...read, notes: [...leftOutNotes('above the header or marked as a comment', table.leftOut), ...notes] }
}

function readRows(raw: readonly RawRow[]): DataTable {
  const headings = new Set(raw.flatMap(({ cells }) => cells.map(([heading]) => plainName(heading))))
  if (headings.has('gameflag') && !headings.has('puzzletag') && !headings.has('puzzletype')) return readGameFlags(raw)
  const unread = new Set<string>()
  const all = raw.map((row, index) => readRow(row, index, unread))
  // Skip rows with no puzzle data, such as a spreadsheet's subheadings and totals.
  const isPuzzle = ({ config, type, extra, flat, nested }: TableRow): unknown =>
    config.tag || type || extra || [flat, nested].flatMap(Object.values).flat().some(Boolean)
  const rows = all.filter(isPuzzle)
  for (const { name } of all.filter((row) => !isPuzzle(row))) unread.add(`the row "${name}"`)
  if (rows.length === 0) throw new InputError('No row of the table has a tag, a type or a solution.')
  const notes = unreadNotes(unread)
  if (rows.some(({ displayName, prompt }) => [displayName, prompt].some((each) => isTableReference(each?.text ?? ''))))
    notes.push(
      'Some text is in a string table, so only its LOCTABLE reference shows here. Left as it is, it exports unchanged.',
    )
  return { rows, notes }
}

const FLAG_COLUMNS = ['Name', 'GameFlag', 'RequiredFlags', 'bAutomatic', 'DisplayName', 'ClueText'].map(plainName)

function readGameFlags(raw: readonly RawRow[]): DataTable {
  const unread = raw
    .flatMap(({ cells }) => cells)
    .filter(([heading, value]) => value !== '' && !FLAG_COLUMNS.includes(plainName(heading)))
  const notes = unreadNotes(new Set(unread.map(([heading]) => `the column "${heading}"`)))
  return { rows: [], gameFlags: raw.map(({ cells, line }) => readGameFlagRow(cells, line)), notes }
}

function unreadNotes(unread: ReadonlySet<string>): string[] {
  return unread.size > 0
    ? [`Puzzlewright has no use for ${listNames([...unread], MAX_LINES_NAMED)}, which it left out.`]
    : []
}

const present = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>

function readRow({ cells, line }: RawRow, index: number, unread: Set<string>): TableRow {
  const fields = new Map(cells.map(([heading, value]) => [plainName(heading), value]))
  const unused = new Map(cells.filter(([, value]) => value !== '').map(([heading]) => [plainName(heading), heading]))
  const disputed = new Set(
    cells.flatMap(([heading, value]) => (fields.get(plainName(heading)) === value ? [] : plainName(heading))),
  )
  let name = ''
  const fault = (reason: string): InputError =>
    new InputError(`In row ${name ? `"${name}"` : index + 1}, ${reason}.`, { line: line() })
  const field = <Value>(heading: string, read: (value: unknown) => Value): Value | undefined => {
    const value = fields.get(plainName(heading))
    unused.delete(plainName(heading))
    if (disputed.has(plainName(heading))) throw fault(`${heading} is given twice, with different values. Keep one`)
    try {
      return value === undefined || value === null ? undefined : read(value)
    } catch (error) {
      throw error instanceof InputError ? fault(`${heading} ${error.reason}`) : error
    }
  }
  /** An empty cell counts as a missing value. */
  const filled = <Value>(heading: string, read: (value: unknown) => Value): Value | undefined =>
    field(heading, (value) => (value === '' ? undefined : read(value)))
  const list = <Item>(heading: string, read: (item: unknown) => Item): Item[] | undefined =>
    field(heading, (value) => asList(value, read))

  name = field('Name', asString) ?? ''
  for (const [struct, lead] of Object.entries({ Config: '', PuzzleConfig: '', Solution: 'solution.' })) {
    for (const [key, value] of field(struct, asStruct) ?? []) {
      const flat = fields.get(lead + key) ?? ''
      if (flat !== '' && !isSameJson(flat, value)) disputed.add(lead + key)
      fields.set(lead + key, value)
      unused.set(lead + key, `${struct}.${key}`)
    }
  }
  if (!fields.has('puzzletag') && !fields.has('puzzletype')) throw fault('there is no PuzzleTag and no PuzzleType')
  const row: TableRow = {
    name,
    type: filled('PuzzleType', (value) => asEnum(value, PUZZLE_TYPES)),
    inputType: filled('Solution.SolutionType', (value) => asEnum(value, INPUT_TYPES)),
    displayName: field('DisplayName', (value) => parseText(asString(value))),
    prompt: field('PromptText', (value) => parseText(asString(value))),
    clue: field('ClueText', (value) => parseText(asString(value))),
    hints: [1, 2, 3].map((number) => field(`HintText${number}`, (value) => parseText(asString(value)))),
    config: present({
      tag: field('PuzzleTag', asTag),
      maxAttempts: filled('MaxAttempts', (value) => asWhole(value, asAmount)),
      timeLimit: filled('TimeLimit', asAmount),
      resettable: filled('bResettable', asBoolean),
      resetDelay: filled('ResetDelay', asAmount),
      requiredFlag: field('RequiredFlag', asTag),
      onSolveFlag: field('OnSolveFlag', asTag),
      onFailFlag: field('OnFailFlag', asTag),
      penalty: filled('FailPenalty', (value) => asEnum(value, PENALTIES)),
      penaltyValue: filled('FailPenaltyValue', asAmount),
      showProgress: filled('bShowSolutionProgress', asBoolean),
    }),
    flat: present({
      entries: list('SolutionSequence', asWhole),
      values: list('CombinationValues', asString),
      inputs: list('AvailableInputs', asWhole),
    }),
    nested: present({
      entries: list('Solution.SequenceEntries', asWhole),
      values: list('Solution.CombinationValues', asString),
      times: list('Solution.PatternTimings', asNumber),
      toggles: list('Solution.ToggleTargets', asTag),
      tolerance: filled('Solution.Tolerance', asAmount),
    }),
    extra: filled('PuzzlewrightData', asExtra),
    fault,
  }
  for (const heading of unused.values()) unread.add(`the column "${heading}"`)
  return row
}

function asExtra(value: unknown): z.output<typeof extraSchema> {
  const extra = unlessThrown(() => extraSchema.parse(parseJson(asString(value))))
  if (!extra) throw new InputError('is damaged. Empty that cell to import the row without it')
  return extra
}
