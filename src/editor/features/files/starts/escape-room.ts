import { createPack, createProject } from '@/core/project/create'
import { combineEdits } from '@/core/project/edits'
import type { Level, Project } from '@/core/project/schema'
import type { Outcome } from '@/core/story/graph'
import { addFind, flagForFind, link, type Start, setExplains } from '@/core/story/links'
import { flagEnd, levelEnd } from '@/core/story/needs'
import { THEME_PRESETS } from '@/core/theme/presets'
import { levelFrom, type NewId, type Written } from './content'

const HATCH: Written = {
  name: 'Counter hatch',
  kind: 'sequence',
  board: { inputs: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0], solution: [5, 1, 5] },
  parTime: 40,
  config: {
    tag: 'Puzzle.Shop.Hatch',
    prompt: 'The shop door has locked behind you. The hatch in the counter wants the time, in three digits.',
    maxAttempts: 3,
    penalty: 'Stress',
    penaltyValue: 10,
  },
  clue: 'The cuckoo clock has stopped at **half past four**. A label on the hatch says:\n\n> The cuckoo is always three quarters of an hour slow.',
  hints: ['The true time is later than the cuckoo says.', 'Add 45 minutes to 4:30.'],
}

const BELL: Written = {
  name: 'Service bell',
  kind: 'timing',
  board: { beats: [0, 0.5, 1.5, 2], tolerance: 0.2 },
  parTime: 20,
  config: {
    tag: 'Puzzle.Shop.Bell',
    prompt: 'The hatch has jammed. Ring as the cuckoo calls, and the shop cat will come, with a key on her collar.',
    maxAttempts: 0,
  },
  hints: ['Two quick rings, a pause, and two more.'],
}

const BELTS: Written = {
  name: 'Drive belts',
  kind: 'toggleSet',
  board: {
    toggles: ['Belt.Hours', 'Belt.Minutes', 'Belt.Seconds', 'Belt.Chimes', 'Belt.Moon'],
    solution: ['Belt.Hours', 'Belt.Minutes', 'Belt.Moon'],
  },
  parTime: 45,
  config: {
    tag: 'Puzzle.Workshop.Belts',
    prompt: 'The water wheel can turn exactly three belts. A wrong three make a dreadful noise.',
    maxAttempts: 0,
    penalty: 'Stress',
    penaltyValue: 5,
  },
  clue: '**Rules of the workshop**\n\n- Hours and Minutes run together, or not at all.\n- Seconds will not run without Chimes.\n- No Chimes while the cat is about. The cat is always about.',
  hints: ['Begin with the last rule.', 'Without Chimes there are no Seconds. Three belts are left.'],
}

const DOORS: Written = {
  name: 'Nine little doors',
  kind: 'patternMatch',
  board: { width: 3, height: 3, pattern: [1, 5, 7, 3, 4] },
  parTime: 20,
  config: {
    tag: 'Puzzle.Workshop.Doors',
    prompt: 'A clockwork mouse is hiding with the winding handle. Knock on each door that it peeps from.',
    maxAttempts: 0,
  },
  hints: ['It goes round like a clock, from twelve, and ends in the middle.'],
}

const FACES = ['Key', 'Sun', 'Leaf', 'Moon', 'Star', 'Crown']

const CLOCK: Written = {
  name: 'The great clock',
  kind: 'combination',
  board: { dials: [{ values: FACES }, { values: FACES }, { values: FACES }], solution: ['Leaf', 'Sun', 'Moon'] },
  parTime: 45,
  config: {
    tag: 'Puzzle.Tower.Clock',
    prompt: 'Set its three faces as the order book says, and the clock will strike the door open.',
    maxAttempts: 0,
  },
  hints: ['A leaf turns once a year.', 'The sun rises every day, and the moon is full once a month.'],
}

const ORDER =
  'For the great clock, three faces: what falls once a year, what rises every morning, what is full once a month.'

// Unreal's data has no type for a riddle, so it comes last, and nothing waits for it.
const FAREWELL: Written = {
  name: 'The clockmaker’s question',
  kind: 'riddle',
  board: {
    question:
      'I am the one clock here with no hands and no tick.\nWhen I run out, you stand me on my head.\nWhat am I?',
    answers: ['hourglass', 'an hourglass', 'the hourglass', 'egg timer', 'an egg timer', 'sand timer', 'a sand timer'],
    nearMisses: [{ answer: 'sundial', reply: 'That does not tick either, but it hates being upside down.' }],
  },
  parTime: 45,
  config: {
    tag: 'Puzzle.Tower.Question',
    prompt: 'The clockmaker is on the step, with the shopping. Answer this, and the job is yours.',
    maxAttempts: 0,
  },
  hints: ['It is full of sand.'],
}

const after = ({ id }: Level, outcome: Outcome = 'solve'): Start => ({ ...levelEnd(id), outcome })

/** The links are made as the chart makes them, so a designer can redraw any of them. */
export function create(newId: NewId): Project {
  const made = (written: Written): Level => levelFrom(newId, written)
  const [hatch, bell, belts, doors] = [made(HATCH), made(BELL), made(BELTS), made(DOORS)]
  const [clock, farewell] = [made(CLOCK), made(FAREWELL)]
  const rooms = createProject(newId(), 'The clockmaker’s shop', [
    createPack(newId(), 'The shop', [hatch, bell]),
    createPack(newId(), 'The workshop', [belts, doors]),
    createPack(newId(), 'The tower', [clock, farewell]),
  ])
  const key = { type: 'item', name: 'Workshop key' } as const
  const book = { type: 'clue', name: 'Order book', text: ORDER } as const
  const keyFlag = flagForFind(rooms, key.type, key.name, newId())
  const bookFlag = flagForFind(rooms, book.type, book.name, newId())
  const withKey: Start = { ...flagEnd(keyFlag), outcome: 'solve' }
  return combineEdits(
    link(after(hatch, 'fail'), levelEnd(bell.id)),
    addFind(keyFlag, key, after(hatch)),
    link(after(bell), flagEnd(keyFlag), 'any'),
    link(withKey, levelEnd(belts.id)),
    link(withKey, levelEnd(doors.id)),
    addFind(bookFlag, book, after(belts)),
    setExplains(bookFlag, clock.id, true),
    link(after(belts), levelEnd(clock.id)),
    link(after(doors), levelEnd(clock.id), 'all'),
    link(after(clock), levelEnd(farewell.id)),
  )({ ...rooms, theme: { ...rooms.theme, ...THEME_PRESETS.Parchment } })
}
