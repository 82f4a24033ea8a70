import fc from 'fast-check'
import { PENALTIES } from '@/core/project/schema'

const AWKWARD = [
  '"',
  ',',
  ';',
  '\\',
  "'",
  ' ',
  '\n',
  '\r',
  '\t',
  '(',
  ')',
  '=1+1',
  '$&',
  '</script>',
  'é',
  '日本',
  '😀',
  'a',
  '7',
  '#',
  'None',
  'INVTEXT("x")',
  ', "',
]
const awkwardText = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }).map((parts) => parts.join(''))
const tag = fc
  .array(fc.constantFrom('A', 'Gate', 'Tür', '門', 'b_2', 'x y', '(1)', 'a;b', 'c\\d'), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join('.'))
const seconds = fc.integer({ min: 0, max: 99_000 }).map((milliseconds) => milliseconds / 1000)
const tolerance = fc.integer({ min: 1, max: 2000 }).map((milliseconds) => milliseconds / 1000)
const times = (count) =>
  fc.uniqueArray(seconds, { minLength: count, maxLength: count }).map((list) => list.sort((a, b) => a - b))
const some = (items) => fc.array(fc.constantFrom(...items), { minLength: 1, maxLength: 6 })
const distinct = (item, minLength) =>
  fc.uniqueArray(item, { minLength, maxLength: 6, selector: (each) => String(each).toLowerCase() })
const record = (shape, requiredKeys) => fc.record(shape, { requiredKeys, noNullPrototype: true })

const BOARDS = {
  sequence: distinct(fc.integer(), 1).chain((inputs) => some(inputs).map((solution) => ({ inputs, solution }))),
  combination: fc
    .array(
      distinct(
        awkwardText.filter((text) => text.trim()),
        2,
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((dials) => ({ dials: dials.map((values) => ({ values })), solution: dials.map((values) => values.at(-1)) })),
  timing: record({ beats: fc.integer({ min: 2, max: 6 }).chain(times), tolerance }),
  toggleSet: distinct(tag, 1).chain((toggles) =>
    fc.shuffledSubarray(toggles, { minLength: 1 }).map((solution) => ({ toggles, solution })),
  ),
  patternMatch: fc
    .tuple(fc.integer({ min: 2, max: 8 }), fc.integer({ min: 2, max: 8 }), some([0, 1, 2, 3]))
    .chain(([width, height, pattern]) =>
      record({ timings: times(pattern.length), tolerance }, []).map((rhythm) => ({
        width,
        height,
        pattern,
        ...rhythm,
      })),
    ),
}

const config = record(
  {
    tag,
    prompt: awkwardText,
    maxAttempts: fc.nat(5),
    timeLimit: seconds,
    resettable: fc.boolean(),
    resetDelay: seconds,
    requiredFlag: tag,
    onSolveFlag: tag,
    onFailFlag: tag,
    penalty: fc.constantFrom(...PENALTIES),
    penaltyValue: seconds,
    showProgress: fc.boolean(),
    studioKey: awkwardText,
  },
  [],
)

const device = fc.constantFrom(...Object.keys(BOARDS)).chain((kind) =>
  record(
    {
      id: fc.constantFrom('a', 'A', 'b', 'x y', 'é', 'k3f9'),
      name: awkwardText,
      kind: fc.constant(kind),
      board: BOARDS[kind],
      config,
      parTime: seconds,
      parMoves: fc.constantFrom(0, 4, 'auto'),
      maxMoves: fc.nat(9),
      tutorial: awkwardText.map((text) => [{ id: 't', text }]),
      properties: record({ note: awkwardText }),
      linkedObjects: fc.constant(['well']),
      studioKey: awkwardText,
    },
    ['id', 'name', 'kind', 'board'],
  ),
)

/** Playable, with ids and tags of their own. */
export const deviceLevels = fc
  .uniqueArray(device, { minLength: 1, maxLength: 5, selector: ({ id }) => id })
  .map((levels) =>
    levels.map((level, index) =>
      level.config?.tag ? { ...level, config: { ...level.config, tag: `${level.config.tag}.${index}` } } : level,
    ),
  )
