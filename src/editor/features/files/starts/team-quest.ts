import { formatInstant } from '@/core/distribution/instant'
import { addTeam } from '@/core/distribution/teams'
import { createPack, createProject } from '@/core/project/create'
import { combineEdits } from '@/core/project/edits'
import { objectSchema, type Project, type Team } from '@/core/project/schema'
import { levelFrom, type NewId, type Written } from './content'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const RADIUS = 30

/** A team waits for each of its players, so a wrong answer locks nobody out. */
function riddle(name: string, estimate: number, question: string, answers: readonly string[]): Written {
  return { name, kind: 'riddle', board: { question, answers }, estimate, config: { maxAttempts: 0 } }
}

const named = (noun: string): string[] => [noun, `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`, `the ${noun}`]

function sudoku(name: string, estimate: number, rows: string): Written {
  return { name, kind: 'sudoku', board: { rows: rows.split(' ') }, estimate }
}

function nonogram(name: string, estimate: number, picture: string): Written {
  return { name, kind: 'nonogram', board: { picture: picture.split(' ') }, estimate }
}

/** In Kensington Gardens, London, in the order of the walk. */
const STOPS = [
  {
    id: 'fountains',
    name: 'Italian Gardens',
    coordinates: '51.5107, -0.1755',
    description: 'The squirrels have made off with the picnic. Their wet footprints start at the fountains.',
    puzzles: [
      riddle(
        'Always running',
        60,
        'I jump up all day, and fall down all day, and I am never hurt or dry. What am I?',
        named('fountain'),
      ),
      sudoku('Four basins', 90, '1..4 .41. .12. 2..1'),
      nonogram('Dropped on the path', 150, '#.#.# #.#.# ##### ..#.. ..#..'),
    ],
  },
  {
    id: 'statue',
    name: 'Peter Pan statue',
    coordinates: '51.5086, -0.176',
    description: 'The bronze rabbits saw everything, and say nothing. Crumbs lead away from the water.',
    puzzles: [
      riddle(
        'Small beginnings',
        60,
        'I wear a cap, but have no head. Bury me and forget me, and I will shade your grandchildren. What am I?',
        named('acorn'),
      ),
      riddle(
        'Fair shares',
        120,
        'The first squirrel ate half of the sandwiches. The second ate half of the rest. The third ate two, and one was left. How many were packed?',
        ['12', 'twelve'],
      ),
      nonogram('A witness', 240, '.#...#. .#...#. .##.##. .#####. ##.#.## ####### .#####.'),
    ],
  },
  {
    id: 'pond',
    name: 'Round Pond',
    coordinates: '51.506, -0.1814',
    description: 'Meet on the east bank. The basket was last seen crossing the pond, under a napkin for a sail.',
    puzzles: [
      riddle(
        'Heads and feet',
        150,
        'Ducks and squirrels crew the basket. Between them they have 7 heads and 20 feet. How many are squirrels?',
        ['3', 'three'],
      ),
      sudoku('Ducks in rows', 300, '.2.45. 4..1.3 2.1.6. .6.2.1 3.2..5 .45.1.'),
      nonogram('The getaway', 180, '..#.. .##.. ###.. ..#.. #####'),
    ],
  },
  {
    id: 'memorial',
    name: 'Albert Memorial',
    coordinates: '51.5024, -0.1777',
    description: 'The basket is on the steps, and the thieves are asleep in it. They could not get into the cake tin.',
    puzzles: [
      riddle(
        'Who has the cake?',
        180,
        'Hazel says, "Conker has it." Conker says, "I do not have it." Bramble says, "I do not have it either." One of the three has the cake, and only one tells the truth. Who has it?',
        ['Bramble'],
      ),
      sudoku('The cake tin', 120, '.3.1 4... ...2 1.3.'),
      riddle(
        'Time for tea',
        60,
        'I stand with one hand on my hip and my nose in the air, yet I bow to every cup at the picnic. What am I?',
        named('teapot'),
      ),
    ],
  },
]

const TEAMS = [
  { name: 'Foxes', code: 'FOXES1', players: ['Red', 'Green', 'Blue'] },
  { name: 'Herons', code: 'HERON2', players: ['Navigator', 'Scribe', 'Timekeeper', 'Scout'] },
]

/** The teams set off at the next full hour after `now`, a quarter of an hour apart. */
export function create(newId: NewId, now: number): Project {
  const packs = STOPS.map(({ id, name, puzzles }) =>
    createPack(
      newId(),
      name,
      puzzles.map((puzzle) => levelFrom(newId, { ...puzzle, linkedObjects: [id] })),
    ),
  )
  const objects = STOPS.map(({ puzzles: _, ...stop }) => objectSchema.parse({ ...stop, triggerRadius: RADIUS }))
  const teams = TEAMS.map(({ name, code, players }, place): Team => {
    const start = Math.ceil(now / HOUR) * HOUR + place * 15 * MINUTE
    // With no join times, nobody turns late when the start is moved.
    const members = players.map((player) => ({ sessionId: newId(), name: player, joinedAt: '' }))
    return { id: newId(), name, code, startedAt: formatInstant(start), members }
  })
  return combineEdits(...teams.map(addTeam))({ ...createProject(newId(), 'The stolen picnic', packs), objects })
}
