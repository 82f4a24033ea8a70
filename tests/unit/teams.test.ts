import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { dealGame } from '@/core/distribution/game'
import { inLocalTime, parseLocalTime } from '@/core/distribution/local-time'
import { teamParty, untimedIn } from '@/core/distribution/one-game'
import { readRoster } from '@/core/distribution/roster'
import { addTeam, changeTeam, findTeam, playerName, playerNamer, teamName, teamsOf } from '@/core/distribution/teams'
import { describeConflict } from '@/core/merge/describe'
import { changeInProject } from '@/core/merge/paths'
import { mergeProjects } from '@/core/merge/project'
import { readProject, writeProject } from '@/core/project/file'
import { kinds } from '@/kinds/rules'
import { keypad, pack, projectText } from '../support/fixtures'
import { START } from '../support/quests'

const open = (fields, levels = []) => readProject(projectText([pack('p', levels)], fields))
const team = (id, names = []) => ({
  id,
  name: id,
  code: id.toUpperCase(),
  startedAt: START,
  members: names.map((name) => ({ sessionId: name.toLowerCase(), name, joinedAt: '' })),
})
const names = (project) => teamsOf(project).map(teamName)
const change = (project, at, fields) => changeTeam(teamsOf(project)[at], fields)(project)

describe("a project's single team", () => {
  const text = readFileSync(new URL('../fixtures/format-1/project.puzzles', import.meta.url), 'utf8')
  const stored = JSON.parse(text).team

  test('is its first team, and is saved as it was when others join it', () => {
    const project = addTeam(team('Terns'))(readProject(text))
    expect(teamsOf(project)).toMatchObject([stored, { name: 'Terns' }])
    const saved = JSON.parse(writeProject(project))
    expect([saved.team, saved.teams.length]).toEqual([stored, 1])
  })

  test('can be renamed and deleted', () => {
    const renamed = readProject(writeProject(change(readProject(text), 0, { name: 'Gulls' })))
    expect(names(renamed)).toEqual(['Gulls'])
    expect(JSON.parse(writeProject(change(renamed, 0, undefined)))).not.toHaveProperty('team')
  })

  test('keeps a stored conflict that can still be settled', () => {
    const project = open({ team: { code: 'A' }, conflicts: [{ path: ['team', 'code'], ours: 'A', theirs: 'B' }] })
    const [conflict] = project.conflicts
    expect(describeConflict(project, conflict)).toBe('Both sides changed the team code of the project.')
    expect(names(changeInProject(project, conflict.path, () => conflict.theirs))).toEqual(['B'])
  })
})

test.each([['art'], [['art']], [[{ name: 'Art' }]], [[{ id: 'art' }]]])(
  "a studio's own teams, %j, are kept",
  (teams) => {
    expect(JSON.parse(writeProject(open({ teams }))).own_teams).toEqual(teams)
  },
)

test('teams merge by id, and their players by session id', () => {
  const base = open({ teams: [team('Gulls', ['Red']), team('Terns')] })
  const [red, blue, gold] = team('', ['Red', 'Blue', 'Gold']).members
  const ours = addTeam(team('Auks'))(change(base, 0, { name: 'Herring gulls', members: [red, blue] }))
  const theirs = change(change(base, 1, undefined), 0, { members: [gold, red] })
  const merged = mergeProjects(base, ours, theirs, kinds)
  expect([names(merged), merged.teams[0].members, merged.conflicts]).toEqual([
    ['Herring gulls', 'Auks'],
    [gold, red, blue],
    [],
  ])
  const clash = mergeProjects(base, change(base, 1, { code: 'A' }), change(base, 1, { code: 'B' }), kinds)
  expect(describeConflict(clash, clash.conflicts[0])).toBe('Both sides changed the code of "Terns".')
})

test('a team is found by its name or its code', () => {
  const project = open({
    teams: [
      { ...team('Gulls'), code: 'G1' },
      { ...team('Terns'), code: 'G1' },
      { id: 'x', code: 'X9' },
    ],
  })
  expect(['gulls', 'x9'].map((wanted) => findTeam(project, wanted).id)).toEqual(['Gulls', 'x'])
  expect(() => findTeam(project, 'G1')).toThrow('More than one team')
  expect(() => findTeam(project, 'Auks')).toThrow('It has "Gulls", "Terns" and "X9".')
})

test('players with one name are told apart', () => {
  const nameOf = playerNamer([
    { sessionId: 'a', name: 'Red' },
    { sessionId: 'b', name: 'Red' },
    { sessionId: 'c', name: 7 },
  ])
  expect(['a', 'b', 'c'].map(nameOf)).toEqual(['Red', 'Red (2)', 'c'])
})

describe('a roster of names', () => {
  test.each([
    'Red Fox\nÉlan\n青 鳥',
    '1. Red Fox\n2. Élan\n\n3. 青 鳥',
    '• Red Fox\n• Élan\n• 青 鳥',
    'Red Fox, Élan, 青 鳥',
    'name\nRed Fox\nÉlan\n青 鳥',
    'sep=,\nName\nRed Fox\nÉlan\n青 鳥',
    'Players\nRed Fox\nÉlan\n青 鳥',
    'Email;Full name\na@example.org;Red Fox\nb@example.org;Élan\nc@example.org;青 鳥',
    'First name,Last name\nRed,Fox\nÉlan,\n青,鳥',
    'Name,Surname\nRed,Fox\nÉlan,\n青,鳥',
    'sessionId,Player\ns1,Red Fox\ns2,Élan\ns3,青 鳥',
    '["Red Fox", { "name": "Élan" }, { "sessionId": "s3", "playerName": "青 鳥" }]',
  ])('is read from %j', (text) => {
    expect(readRoster(text).members.map(playerName)).toEqual(['Red Fox', 'Élan', '青 鳥'])
  })

  test('keeps the ids beside the names', () => {
    expect(readRoster(`Name,sessionId,joinedAt\nRed,s1,${START}`).members).toEqual([
      { sessionId: 's1', name: 'Red', joinedAt: START },
    ])
  })

  test.each([
    ['Saturday team\nRed Fox\nÉlan', 'could be a title'],
    ['Red Fox\nRed Fox', 'is a duplicate of row 1'],
    ['Team,Name\nGulls,Red\nTerns,Blue', 'more than one team'],
  ])('is refused as %j', (text, message) => {
    expect(() => readRoster(text)).toThrow(message)
  })
})

describe('local time', () => {
  const rome = { timeZone: 'Europe/Rome' }
  const typed = (text, stored = '') => parseLocalTime(text, stored, Date.parse('2026-06-12T23:30Z'), rome)

  test('shows what a clock there would', () => {
    expect([START, '2026-06-13T10:00Z', '1769260765204', '', 'soon'].map((time) => inLocalTime(time, rome))).toEqual([
      '2026-01-24 14:19:25',
      '2026-06-13 12:00',
      '2026-01-24 14:19:25',
      '',
      'soon',
    ])
    expect(inLocalTime(START, { timeZone: 'America/St_Johns' })).toBe('2026-01-24 09:49:25')
    expect(inLocalTime(START, { timeZone: 'UTC' })).toBe('2026-01-24 13:19:25')
  })

  test.each(['2026-06-13 14:30', '2026/6/13, 14.30', '14:30', '2:30 pm'])('takes %s', (text) => {
    expect(typed(text)).toEqual({ value: '2026-06-13T12:30:00.000Z' })
  })

  test('keeps the spelling of a time that did not change, and of one with a zone', () => {
    expect(typed(' 2026-01-24 14:19:25', START)).toEqual({ value: START })
    expect(typed('2026-10-25 02:30', '2026-10-25T02:30+01:00')).toEqual({ value: '2026-10-25T02:30+01:00' })
    expect(typed('2026-06-13T10:00Z', START)).toEqual({ value: '2026-06-13T10:00Z' })
  })

  test.each([
    ['03/04/2026 10:00', 'year first'],
    ['2026-02-30 10:00', 'no such date'],
    ['2026-03-29 02:30', 'go forward'],
    ['2026-10-25 02:30', 'comes twice'],
  ])('refuses %s', (text, message) => {
    expect(typed(text).error).toContain(message)
  })
})

test("a player's total is their own puzzles and everyone's", () => {
  const dealt = (id, estimate) => ({ ...keypad(id), estimate, parTime: 0, linkedObjects: ['o'] })
  const totals = (distribution) => {
    const project = open(
      { settings: { distribution }, objects: [{ id: 'o', media: [{ type: 'puzzle', puzzleId: 'all' }] }] },
      [dealt('a', 60), dealt('b', 180), dealt('c', 0), { ...keypad('all'), estimate: 30 }],
    )
    const party = teamParty('T', START, team('', ['X', 'Y', 'Z']).members)
    const game = dealGame(project, party)
    return [[...game.totals.values()].sort((left, right) => left - right), untimedIn(project, game).map(({ id }) => id)]
  }
  expect(totals('dealt')).toEqual([[90, 150, 210], ['c']])
  expect(totals('timeline')).toEqual([[30, 30, 30], []])
})
