import { describe, expect, test } from 'vitest'
import { shipGame } from '@/core/campaign/ship'
import { rulesOfGame, starsOffered } from '@/core/campaign/shipped'
import { checkProject } from '@/core/checks/project'
import { positionOf } from '@/core/distribution/places'
import { teamName, teamsOf } from '@/core/distribution/teams'
import { step } from '@/core/play/game'
import { missingFlag, startGame } from '@/core/play/game-state'
import { meterOf } from '@/core/play/meters'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import * as escapeRoom from '@/editor/features/files/starts/escape-room'
import * as levelPack from '@/editor/features/files/starts/level-pack'
import * as teamQuest from '@/editor/features/files/starts/team-quest'
import { describeEntry, switchableFlags } from '@/editor/features/playtest/flag-names'
import { bundleFor } from '@/formats/export/engines'
import { writeQuest } from '@/formats/quest'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import { keypad, level, TWO_MOVES } from '../support/fixtures'
import { projectOf } from '../support/playing'

const NOW = Date.parse('2026-06-13T09:20:00Z')
const proofOf = (each) => prove(each, kinds)
const made = (content) => content.create(randomId, NOW)

/** Plays every level that is open when its turn comes, and fails `failing` for good. */
function playThrough(project, failing = '') {
  const rules = rulesOfGame(shipGame(project, proofOf, kinds), kinds, false)
  let game = startGame('seed', 0)
  const act = (action, wait = 0) => {
    game = step(rules, game, { ...action, at: game.at + wait })
  }
  for (const each of allLevels(project)) {
    if (missingFlag(game, rules.level(each.id))) continue
    act({ type: 'enter', level: each.id })
    act({ type: 'dismiss', isWhole: true })
    if (each.name !== failing) for (const move of proofOf(each).solution) act({ type: 'move', move })
    else for (let press = 0; press < 9; press++) act({ type: 'move', move: { key: 0 } }, 3000)
  }
  const unsolved = allLevels(project).filter(({ id }) => !game.visits.get(id)?.stars)
  return { game, unsolved: unsolved.map(({ name }) => name) }
}

describe.each([
  ['level pack', levelPack],
  ['escape room', escapeRoom],
  ['team quest', teamQuest],
])('the %s', (_, content) => {
  const project = made(content)

  test('saves whole, and has no errors and no warnings', () => {
    expect(readProject(writeProject(project))).toEqual(project)
    expect(checkProject(project, proofOf, kinds).problems.map(({ message }) => message)).toEqual([])
  })

  test('shares no id with another that was made from it', () => {
    const idsIn = (each) => [each, ...each.packs, ...allLevels(each), ...each.teams].map(({ id }) => id)
    const ids = [...idsIn(project), ...idsIn(made(content))]
    expect(new Set(ids).size).toBe(ids.length)
  })
})

test('the level pack rises, opens its gate to any finisher, and exports to Unity', () => {
  const project = made(levelPack)
  expect(allLevels(project).map((each) => proofOf(each).moves)).toEqual([2, 3, 5, 6, 7, 9, 12, 14])
  expect(playThrough(project).unsolved).toEqual([])
  const [house, van] = shipGame(project, proofOf, kinds).packs
  expect([house.levels.map(starsOffered), van.gate]).toEqual([[3, 3, 3, 3], house.levels.length])
  expect(bundleFor('unity', project, proofOf, kinds)).toMatchObject({ levels: 8, leftOut: [] })
})

describe('the escape room', () => {
  const project = made(escapeRoom)

  test('can be finished whether the hatch opens or jams', () => {
    expect(playThrough(project).unsolved).toEqual(['Service bell'])
    expect(playThrough(project, 'Counter hatch')).toMatchObject({ unsolved: ['Counter hatch'], game: { stress: 30 } })
  })

  test('exports to Unreal, where nothing waits for the riddle that is left out', () => {
    const { levels, leftOut, notes } = bundleFor('unreal', project, proofOf, kinds)
    expect([levels, leftOut.map(({ level }) => level.kind)]).toEqual([5, ['riddle']])
    expect(notes.join()).not.toContain('left out')
  })

  test('tells a tester why a level is shut, with no made flag', () => {
    const rules = rulesOfGame(shipGame(project, proofOf, kinds), kinds, false)
    const lines = allLevels(project)
      .slice(1, 3)
      .flatMap(({ id }) => step(rules, startGame('seed', 0), { type: 'enter', level: id, at: 0 }).log)
    expect(lines.map((entry) => describeEntry(project, entry))).toEqual([
      '"Service bell" cannot be started yet.',
      '"Drive belts" cannot be started without the item "Workshop key".',
    ])
  })

  test('shows a tester its item and its clue by name, and a link only if it was set by hand', () => {
    const names = (byHand) => switchableFlags(project, byHand).map(({ name }) => name)
    expect(names([])).toEqual(['Order book', 'Workshop key'])
    const needs = allLevels(project).map(({ config }) => config.requiredFlag)
    expect(names(needs)).toEqual([
      'Order book',
      'Failed "Counter hatch"',
      'Workshop key',
      'Way to "The great clock"',
      'Solved "The great clock"',
    ])
    const lines = playThrough(project).game.log.flatMap((entry) => describeEntry(project, entry) ?? [])
    expect(lines.filter((line) => !/^(Started|Solved) "/.test(line))).toEqual([
      'Found the item "Workshop key".',
      'Found the clue "Order book".',
    ])
  })
})

test('the team quest can be finished, and exports its places but not its players', () => {
  const project = made(teamQuest)
  expect(playThrough(project).unsolved).toEqual([])
  expect(allLevels(project).filter(({ estimate }) => estimate === 0)).toEqual([])
  expect(teamsOf(project).map((team) => [teamName(team), team.startedAt])).toEqual([
    ['Foxes', '2026-06-13T10:00:00.000Z'],
    ['Herons', '2026-06-13T10:15:00.000Z'],
  ])
  const text = writeQuest(project, proofOf)
  const { objects, puzzles } = JSON.parse(text)
  expect([objects.filter((object) => positionOf(object) && object.description).length, puzzles.length]).toEqual([4, 12])
  expect(text).not.toMatch(/Foxes|Navigator/)
})

test('a meter is in use only if a failure can move it', () => {
  const damage = { penalty: 'Damage', penaltyValue: 5 }
  const levels = [
    keypad('hurts', damage),
    keypad('harmless', { penalty: 'Stress', penaltyValue: 0 }),
    keypad('trap', { penalty: 'Trapped' }),
    level('cannot fail', TWO_MOVES, { config: damage }),
    level('timed', TWO_MOVES, { config: { penalty: 'SpawnEnemy', timeLimit: 9 } }),
  ]
  const meters = allLevels(projectOf(levels)).map((each) => meterOf(each.config, each, kinds.get(each.kind)))
  expect(meters).toEqual(['health', undefined, 'traps', undefined, 'enemies'])
})
