import { describe, expect, test } from 'vitest'
import { adviceFor, describeGain } from '@/core/distribution/advice'
import { dealGame, holdingsOf } from '@/core/distribution/game'
import { changesSince, dealtAfresh, keepDeal, keepingDeal, keepPrintedDeals } from '@/core/distribution/kept'
import { missingFor } from '@/core/distribution/missing-flags'
import { changeObjectId } from '@/core/distribution/objects'
import { assignmentsAsJson, partyOfTeam } from '@/core/distribution/one-game'
import { planOf } from '@/core/distribution/plan'
import { simulate } from '@/core/distribution/simulate'
import { changeTeam } from '@/core/distribution/teams'
import { whatIf } from '@/core/distribution/what-if'
import { sumOf } from '@/core/group'
import { changeLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { dice, gapUnder, membersOf, partyOf, playerIds, times, town, usualTown } from '../support/deals'
import { keypad } from '../support/fixtures'
import { START } from '../support/quests'

const product = (lists) => lists.reduce((all, list) => all.flatMap((head) => list.map((last) => [...head, last])), [[]])
const spread = (values) => Math.max(...values) - Math.min(...values)

/** Both of the spec's rules come to this. */
const isLawful = (row, puzzles) => spread(times(puzzles, (at) => row.filter((each) => each === at).length)) <= 1
const lawfulRows = (players, puzzles) =>
  product(times(players, () => times(puzzles, (at) => at))).filter((row) => isLawful(row, puzzles))

/** By object and then by player, the place of their puzzle. */
const rowsOf = ({ hands }, ids) =>
  hands.map(({ puzzleOf }) => ids.map((id) => Number(puzzleOf.get(id)?.id.split('p')[1])))
const dealtIds = ({ hands }) => new Set(hands.flatMap(({ puzzleOf }) => [...puzzleOf.values()].map(({ id }) => id)))
const changesIn = (row, before) => row.filter((at, player) => before[player] >= 0 && before[player] !== at).length

/** The narrowest gap that any choice of one row for each object gives. */
function bestGap(seconds, choices) {
  let loads = [choices[0][0].map(() => 0)]
  for (const [at, rows] of choices.entries()) {
    const next = loads.flatMap((load) => rows.map((row) => load.map((sum, player) => sum + seconds[at][row[player]])))
    loads = [...new Map(next.map((load) => [load.join(), load])).values()]
  }
  return loads.reduce((least, load) => Math.min(least, spread(load)), Number.POSITIVE_INFINITY)
}

const smallTown = (roll, objects = roll(2, 3)) => times(objects, () => times(roll(2, 4), () => roll(60, 600)))

test('on small random cases, the gap is within 10% of the best that brute force finds, on average', () => {
  const roll = dice('small')
  const cases = times(150, (index) => {
    const ids = playerIds(roll(2, 4))
    const seconds = smallTown(roll, ids.length < 4 ? roll(2, 4) : roll(2, 3))
    const choices = seconds.map((list) => lawfulRows(ids.length, list.length))
    return { gap: gapUnder('balanced', town(seconds), partyOf(ids, `T${index}`)), best: bestGap(seconds, choices) }
  })
  expect(cases.filter(({ gap, best }) => gap < best)).toEqual([])
  expect(sumOf(cases.map(({ gap }) => gap))).toBeLessThan(1.1 * sumOf(cases.map(({ best }) => best)))
  expect(sumOf(cases.map(({ gap, best }) => (gap + 1) / (best + 1))) / cases.length).toBeLessThan(1.1)
})

test("it keeps the spec's two rules at every object, for any team", () => {
  const roll = dice('rules')
  for (let index = 0; index < 60; index++) {
    const seconds = times(roll(1, 5), () => times(roll(1, 9), () => roll(0, 600)))
    const ids = playerIds(roll(1, 20))
    const rows = rowsOf(dealGame(town(seconds), partyOf(ids)), ids)
    expect(rows.flat()).not.toContain(Number.NaN)
    expect(rows.filter((row, at) => !isLawful(row, seconds[at].length))).toEqual([])
  }
  expect(dealGame(town([[60, 90], []]), partyOf([])).hands.map(({ puzzleOf }) => puzzleOf.size)).toEqual([0, 0])
})

test("one seed gives one deal, whatever the roster's order, and other seeds give others", () => {
  const [project, ids] = [usualTown(dice('seeds')), playerIds(7)]
  const dealTo = (players, code) => rowsOf(dealGame(project, partyOf(players, code)), ids).map((row) => row.join(''))
  // A team that keeps no deal relies on this, on every machine.
  expect(dealTo(ids)).toMatchInlineSnapshot(`
    [
      "3310012",
      "3320201",
      "2203013",
      "0032321",
      "3210301",
      "0322031",
      "2030121",
      "3112020",
    ]
  `)
  expect(dealTo(ids.toReversed())).toEqual(dealTo(ids))
  expect(new Set(times(10, (index) => dealTo(ids, `T${index}`).join())).size).toBe(10)
})

describe('flags', () => {
  /** Random needs, some through game flags for all or any of two things. It gives the puzzles that are stuck too. */
  function story(roll, seconds) {
    const ids = seconds.flatMap((list, at) => list.map((_, index) => `o${at}p${index}`))
    const flag = () => `F${ids[roll(0, ids.length - 1)]}`
    const gameFlags = [
      { flag: 'All', requires: [flag(), flag()] },
      ...times(2, () => ({ flag: 'Any', requires: [flag()] })),
    ]
    const need = () => ['All', 'Any', flag(), flag()][roll(0, 3)]
    const configs = Object.fromEntries(
      ids.map((id) => [id, { onSolveFlag: `F${id}`, requiredFlag: roll(0, 2) === 0 ? need() : '' }]),
    )
    const end = { requiredFlag: need() }
    const lacking = (played) => {
      const [flags, levels] = [new Set(['']), [...played].map((id) => configs[id])]
      for (let size = 0; size < flags.size; ) {
        size = flags.size
        for (const level of levels) if (flags.has(level.requiredFlag)) flags.add(level.onSolveFlag)
        for (const each of gameFlags) if (each.requires.every((name) => flags.has(name))) flags.add(each.flag)
      }
      return [...levels, end].filter(({ requiredFlag }) => !flags.has(requiredFlag))
    }
    const hopeless = lacking(ids)
    return {
      project: town(seconds, { configs, gameFlags, others: [keypad('end', end)] }),
      stuck: (played) => lacking(played).filter((level) => !hopeless.includes(level)).length,
    }
  }
  const idsIn = (rows) => new Set(rows.flatMap((row, at) => row.map((index) => `o${at}p${index}`)))

  test('nobody is stuck unless every deal leaves them so, and a leaver costs the fewest changes that allow it', () => {
    const roll = dice('flags')
    let [avoided, forced] = [0, 0]
    for (let index = 0; index < 150; index++) {
      const [seconds, ids] = [smallTown(roll), playerIds(roll(2, 3))]
      const { project, stuck } = story(roll, seconds)
      const party = partyOf(ids, `T${index}`)
      const before = rowsOf(dealGame(project, party), ids.slice(1))
      const after = rowsOf(dealGame(project, whatIf(party, [], { leaver: 'u0' })), ids.slice(1))
      const cost = (rows) => 100 * stuck(idsIn(rows)) + sumOf(rows.map((row, at) => changesIn(row, before[at])))
      const deals = product(seconds.map((list) => lawfulRows(ids.length - 1, list.length)))
      expect(cost(after)).toBe(Math.min(...deals.map(cost)))
      const sets = product(
        seconds.map((list) => lawfulRows(ids.length, list.length).filter((row) => `${row}` === `${row.toSorted()}`)),
      )
      const least = Math.min(...sets.map((rows) => stuck(idsIn(rows))))
      expect(stuck(dealtIds(dealGame(project, party)))).toBe(least)
      if (stuck(dealtIds(dealGame(project, party, 'app'))) > least) avoided++
      if (cost(after) % 100 > 0) forced++
    }
    expect(Math.min(avoided, forced)).toBeGreaterThan(10)
  })

  test('a puzzle that sets a needed flag is dealt, however badly its time fits', () => {
    const configs = { o0p3: { onSolveFlag: 'Key' }, o1p3: { requiredFlag: 'Key' } }
    const project = town(
      [
        [60, 60, 60, 900],
        [60, 60, 60, 60],
      ],
      { configs },
    )
    for (let index = 0; index < 10; index++)
      expect(dealtIds(dealGame(project, partyOf(['a', 'b'], `T${index}`)))).toContain('o0p3')
  })

  test('a tangled story that hides one working choice of puzzles leaves nobody stuck', () => {
    const roll = dice('tangled')
    const pick = (flags) => flags[roll(0, flags.length - 1)]
    for (let index = 0; index < 10; index++) {
      const [configs, gameFlags, working, all] = [{}, [], [''], ['']]
      for (let place = 0; place < 50; place++) {
        const id = `o${Math.floor(place / 5)}p${place % 5}`
        const pool = place % 5 < 2 ? working : all
        const needs = [pick(pool), pick(pool)].filter(Boolean)
        gameFlags.push({ flag: `Before${id}`, requires: needs })
        configs[id] = { onSolveFlag: `F${id}`, requiredFlag: needs.length > 0 && roll(0, 2) ? `Before${id}` : '' }
        for (const flags of new Set([pool, all])) flags.push(`F${id}`)
      }
      const others = [keypad('end', { requiredFlag: working.at(-1) })]
      const project = town(
        times(10, () => times(5, () => roll(60, 600))),
        { configs, gameFlags, others },
      )
      expect(missingFor(planOf(project), dealtIds(dealGame(project, partyOf(['a', 'b']))))).toEqual([])
    }
  })

  test('a chain through a hundred objects is dealt whole', () => {
    const link = (at) => [`o${at}p2`, { onSolveFlag: `F${at}`, requiredFlag: at > 0 ? `F${at - 1}` : '' }]
    const configs = Object.fromEntries(times(100, link))
    const others = [keypad('end', { requiredFlag: 'F99' })]
    const project = town(
      times(100, () => [60, 90, 300, 120, 200]),
      { configs, others },
    )
    const dealt = dealtIds(dealGame(project, partyOf(['a', 'b'])))
    expect(Object.keys(configs).filter((id) => !dealt.has(id))).toEqual([])
  })
})

test('a leaver or a joiner changes as few puzzles as brute force can, and the rest is balanced within that', () => {
  const roll = dice('changes')
  const cases = times(150, (index) => {
    const [seconds, ids] = [smallTown(roll), playerIds(roll(2, 5))]
    const project = town(seconds)
    const first = dealGame(project, partyOf(ids, `T${index}`))
    const next = [...ids.slice(roll(0, 1)), ...(ids.length < 5 && roll(0, 1) ? ['new'] : [])]
    const second = dealGame(project, { ...partyOf(next, `T${index}`), kept: holdingsOf(first) })
    const [before, after] = [rowsOf(first, next), rowsOf(second, next)]
    const choices = seconds.map((list, at) => {
      const rows = lawfulRows(next.length, list.length)
      const fewest = Math.min(...rows.map((row) => changesIn(row, before[at])))
      return rows.filter((row) => changesIn(row, before[at]) === fewest)
    })
    for (const [at, row] of after.entries()) expect(choices[at]).toContainEqual(row)
    return { gap: second.gap, best: bestGap(seconds, choices) }
  })
  expect(sumOf(cases.map(({ gap }) => gap))).toBeLessThan(1.02 * sumOf(cases.map(({ best }) => best)))
})

describe("a team's kept deal", () => {
  const start = (ids = playerIds(5)) => ({
    ...usualTown(dice('kept')),
    teams: [{ id: 't', code: 'ABC123', startedAt: START, members: membersOf(ids) }],
  })
  const gameOf = (project) => dealGame(project, partyOfTeam(project.teams[0]))
  /** Each edit is followed by a save and a restart. */
  const edited = (project, fields, isSeen = true) => {
    const [team] = project.teams
    return readProject(writeProject(changeTeam(team, keepingDeal(project, team, fields, isSeen))(project)))
  }
  const withRoster = (project, ids, isSeen) => edited(project, { members: membersOf(ids) }, isSeen)
  const changes = (project) => {
    const [{ toldDeal, keptDeal }] = project.teams
    return changesSince(project, toldDeal ?? keptDeal, gameOf(project))
  }

  test('a real leaver gives what the what-if showed, and the changes are listed until the players are told', () => {
    const before = start()
    const after = withRoster(before, playerIds(4), false)
    const party = whatIf(partyOfTeam(before.teams[0]), [], { leaver: 'u4' })
    expect(holdingsOf(gameOf(after))).toEqual(holdingsOf(dealGame(before, party)))
    const alone = gameOf(before).hands.filter(({ puzzleOf, holders }) => holders.get(puzzleOf.get('u4')) === 1)
    expect(alone.length).toBeGreaterThan(0)
    expect(changes(after).map(({ object }) => object.id)).toEqual(alone.map(({ object }) => object.id))
    expect(JSON.parse(assignmentsAsJson(after, partyOfTeam(after.teams[0]))).deal).toBe('balanced')
    const told = keepDeal(after.teams[0], { isTold: true })(after)
    expect(changes(told)).toEqual([])
    expect(holdingsOf(gameOf(told))).toEqual(holdingsOf(gameOf(after)))
    expect(keepDeal(told.teams[0])(told)).toBe(told)
  })

  test('players are followed by name when the roster comes again with other ids, and a stand-in needs a sheet', () => {
    const before = start()
    const fromServer = ['u3', 'u0', 'u4', 'u1', 'u2'].map((name) => ({ sessionId: `s-${name}`, name, joinedAt: '' }))
    const after = edited(keepDeal(before.teams[0])(before), { members: fromServer })
    const ids = playerIds(5).map((id) => `s-${id}`)
    expect(rowsOf(gameOf(after), ids)).toEqual(rowsOf(gameOf(before), playerIds(5)))
    expect(changes(after)).toEqual([])
    const replaced = withRoster(before, [...playerIds(4), 'stand-in'])
    expect(new Set(changes(replaced).map(({ player }) => player))).toEqual(new Set(['stand-in']))
  })

  test('the deal that was printed is kept, whatever was edited while it printed', () => {
    const printed = start()
    const keep = keepPrintedDeals(printed, printed.teams)
    const slower = changeLevels(new Set(['o0p0']), (level) => ({ ...level, estimate: 3000 }))(printed)
    expect(holdingsOf(gameOf(slower))).not.toEqual(holdingsOf(gameOf(printed)))
    expect(holdingsOf(gameOf(keep(slower)))).toEqual(holdingsOf(gameOf(printed)))
    const fewer = withRoster(printed, playerIds(4))
    expect(keep(fewer)).toBe(fewer)
  })

  test("the what-if of a joiner gives them a puzzle at each object, and changes nobody else's", () => {
    const project = start()
    const game = dealGame(project, whatIf(partyOfTeam(project.teams[0]), [], { joiner: 'new' }))
    expect(game.hands.filter(({ puzzleOf }) => puzzleOf.has('new'))).toHaveLength(project.objects.length)
    expect(rowsOf(game, playerIds(5))).toEqual(rowsOf(gameOf(project), playerIds(5)))
  })

  test('everyone who had a puzzle at a deleted object needs a new sheet', () => {
    const before = start()
    const kept = keepDeal(before.teams[0])(before)
    const { puzzleOf } = gameOf(kept).hands[0]
    const listed = changes({ ...kept, objects: kept.objects.slice(1) })
    expect(listed).toHaveLength(5)
    expect(new Map(listed.map(({ player, was }) => [player, was]))).toEqual(puzzleOf)
  })

  test('a second joiner leaves the first as they were', () => {
    const first = withRoster(start(), playerIds(6))
    const second = withRoster(first, playerIds(7), false)
    expect(rowsOf(gameOf(second), playerIds(6))).toEqual(rowsOf(gameOf(first), playerIds(6)))
    expect(new Set(changes(second).map(({ player }) => player))).toEqual(new Set(['u5', 'u6']))
  })

  test('it outlasts a new estimate, start time, object id or player id, until the team is dealt afresh', () => {
    const fresh = start()
    const rows = rowsOf(gameOf(fresh), playerIds(5))
    let project = keepDeal(fresh.teams[0])(fresh)
    project = changeLevels(new Set(['o0p0']), (level) => ({ ...level, estimate: 3000 }))(project)
    project = changeObjectId(project.objects[1], 'well')(project)
    const ids = [...playerIds(4), 'mended']
    const members = membersOf(ids).map((member, at) => ({ ...member, name: `u${at}` }))
    project = edited(edited(project, { startedAt: '2026-02-01T10:00:00Z' }), { members })
    expect(rowsOf(gameOf(project), ids)).toEqual(rows)
    expect(changes(project)).toEqual([])
    const afresh = edited(project, dealtAfresh(project.teams[0]))
    expect(gameOf(afresh).gap).toBeLessThan(gameOf(project).gap)
    expect(changes(afresh).length).toBeGreaterThan(0)
  })

  test("nothing is kept while a team is made up, for a whole new roster, or under the app's deal", () => {
    const kept = (project) => project.teams[0].keptDeal
    expect(kept(withRoster(start(), playerIds(6), false))).toBeUndefined()
    expect(kept(withRoster(withRoster(start(), playerIds(6)), ['x', 'y']))).toBeUndefined()
    const byApp = { ...start(), settings: { ...start().settings, deal: 'app' } }
    expect(kept(withRoster(byApp, playerIds(4)))).toBeUndefined()
  })
})

test('a simulation gives both deals for the same teams, and says what the balanced one gains', () => {
  const configs = { o0p0: { onSolveFlag: 'Key' } }
  const roll = dice('simulate')
  const seconds = times(4, () => times(4, () => roll(60, 600)))
  const plan = planOf(town(seconds, { configs, others: [keypad('end', { requiredFlag: 'Key' })] }))
  const [byApp, balanced] = ['app', 'balanced'].map((deal) =>
    simulate(plan, { players: 3, games: 40, seed: 's', deal }),
  )
  expect(balanced.deals).toEqual(byApp.deals)
  expect([byApp.workload, balanced.workload]).toEqual([byApp.deals.app.workload, byApp.deals.balanced.workload])
  expect(balanced.workload.meanGap).toBeLessThan(byApp.workload.meanGap / 3)
  expect(describeGain([byApp])).toMatch(/cuts the gap .* cuts stuck teams from \d+% to 0%/)
  expect(adviceFor(plan, [balanced], 'balanced').filter(({ tone }) => tone === 'error')).toEqual([])
})
