import { expect, test } from 'vitest'
import { newProfile, resume } from '@/core/campaign/profile'
import { shipGame } from '@/core/campaign/ship'
import { rulesOfGame } from '@/core/campaign/shipped'
import { suggestOrder } from '@/core/difficulty/curve'
import { gameTexts } from '@/core/languages/texts'
import { describeConflict } from '@/core/merge/describe'
import { withoutSettledConflicts } from '@/core/merge/open-conflicts'
import { mergeProjects } from '@/core/merge/project'
import { settle } from '@/core/merge/settle'
import { cluesTo, itemsLacked, revealedBy } from '@/core/play/finds'
import { step } from '@/core/play/game'
import { missingFlag, startGame } from '@/core/play/game-state'
import { arrivalIn, copyOf } from '@/core/project/copies'
import { copyAs, createPack } from '@/core/project/create'
import { combineEdits, insertLevels, mapLevels, removeLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels, findLevel } from '@/core/project/lookup'
import { flagsOf } from '@/core/story/flags'
import {
  addFind,
  link,
  removeWithLinks,
  setExplains,
  setMode,
  startOf,
  stopSetting,
  typeFlag,
  unlink,
  whyNotLink,
} from '@/core/story/links'
import { afterAdding, afterRemoving } from '@/core/story/moving'
import { flagEnd, flagsIn, levelEnd, modeOf, needsOf } from '@/core/story/needs'
import { importInto } from '@/formats/merge-in'
import { kinds } from '@/kinds/rules'
import { bundle, textOf } from '../support/exports'
import { keypad, pack, projectText } from '../support/fixtures'

const fresh = (configs = {}, fields = {}) =>
  readProject(
    projectText(
      [
        pack(
          'p',
          [...'abcde'].map((id) => keypad(id, configs[id])),
        ),
      ],
      fields,
    ),
  )
const solving = (id) => ({ ...levelEnd(id), outcome: 'solve' })
const linking = (froms, to, mode) => combineEdits(...[...froms].map((from) => link(solving(from), levelEnd(to), mode)))
const levelOf = (project, id) => findLevel(project, id).level
const configOf = (project, id) => levelOf(project, id).config
const drawn = (project, id) => {
  const needs = needsOf(project, levelEnd(id))
  return flagsIn(needs)
    .map((flag) => startOf(project, flag).id)
    .sort()
    .join(` ${modeOf(needs)} `)
}
const withFinds = combineEdits(
  addFind('Item.Key', { type: 'item', name: 'Key' }, solving('a')),
  addFind('Clue.Note', { type: 'clue', name: 'Note', text: 'Try 241' }, solving('a')),
  setExplains('Clue.Note', 'c', true),
  link({ ...flagEnd('Item.Key'), outcome: 'solve' }, levelEnd('c')),
  linking('b', 'c'),
)

test('unlinking everything leaves the file as it was', () => {
  const base = fresh({ a: { onSolveFlag: 'Typed' } })
  const linked = combineEdits(linking('ab', 'c'), linking('abc', 'd', 'any'))(base)
  expect([drawn(linked, 'c'), drawn(linked, 'd')]).toEqual(['a all b', 'a any b any c'])
  const unlinks = [...'cd'].flatMap((id) =>
    flagsIn(needsOf(linked, levelEnd(id))).map((flag) => unlink(flag, levelEnd(id))),
  )
  expect(writeProject(combineEdits(...unlinks)(linked))).toBe(writeProject(base))
})

test.each(['Tür "1", </script>', '金庫', '', '$&'])('a level named %j gets a plain flag of its own', (name) => {
  const levels = [...'abc'].map((id) => ({ ...keypad(id), name }))
  const project = linking('ab', 'c')(readProject(projectText([pack('p', levels)])))
  const flags = [...flagsOf(project).values()].map(({ flag }) => flag)
  expect(flags).toEqual(['Needs', 'Solved', 'Solved'].map((family) => expect.stringMatching(`^${family}\\.\\w+$`)))
})

test('a made flag never meets a typed need, and a shared flag opens nothing that was not drawn', () => {
  const shared = { onSolveFlag: 'Inside' }
  const project = combineEdits(
    linking('a', 'd'),
    linking('d', 'e'),
  )(fresh({ a: shared, b: shared, c: { requiredFlag: 'Solved' } }))
  expect(flagsOf(project).get('solved').setBy).toEqual([])
  expect([drawn(project, 'd'), flagsOf(project).get('inside')?.setBy.length]).toEqual(['a', 2])
  expect(configOf(unlink(configOf(project, 'd').requiredFlag, levelEnd('d'))(project), 'a').onSolveFlag).toBe('Inside')
  const parted = stopSetting(solving('a'))(project)
  expect([drawn(parted, 'd'), flagsOf(parted).get('inside').setBy.length]).toEqual(['a', 1])
})

test('a link that is there, or that would shut both its ends, is explained', () => {
  const project = combineEdits(linking('a', 'b'), linking('b', 'c'))(fresh())
  expect(whyNotLink(project, solving('a'), levelEnd('b'))).toBe('"a" already leads to "b"')
  expect(whyNotLink(project, solving('c'), levelEnd('b'))).toMatch(/would leave both shut/)
  expect(whyNotLink(project, solving('c'), levelEnd('b'), 'any')).toBeUndefined()
  expect(whyNotLink(project, { ...solving('a'), outcome: 'fail' }, levelEnd('b'))).toMatch(/both solved and failed/)
})

test('a duplicate needs the same through its own join, and opens nothing', () => {
  const project = combineEdits(linking('ab', 'c'), linking('c', 'd'))(fresh())
  const adding = (copies) => combineEdits(insertLevels(copies, { pack: 'p' }), afterAdding(copies))(project)
  const once = adding([copyAs(levelOf(project, 'c'), 'c2')])
  expect([drawn(once, 'c2'), drawn(once, 'd'), configOf(once, 'c2').onSolveFlag]).toEqual(['a all b', 'c', ''])
  expect(configOf(once, 'c2').requiredFlag).not.toBe(configOf(once, 'c').requiredFlag)
  const whole = adding(allLevels(project).map((level) => copyAs(level, `${level.id}2`)))
  expect(['c', 'd', 'c2', 'd2'].map((id) => drawn(whole, id))).toEqual(['a all b', 'c', 'a2 all b2', 'c2'])
})

test('cutting and pasting brings a level back with its links, and deleting it leaves no flag', () => {
  const project = combineEdits(linking('ab', 'c', 'any'), linking('c', 'd'))(fresh())
  const levels = [levelOf(project, 'c')]
  const removed = (isCut) => combineEdits(removeLevels(['c']), afterRemoving(levels, isCut))(project)
  const { bringAlong } = arrivalIn(removed(true), copyOf(project, [createPack('x', 'x', levels)], kinds), kinds)
  const pasted = combineEdits(
    bringAlong,
    insertLevels(levels, { pack: 'p', before: 'd' }),
    afterAdding(levels),
  )(removed(true))
  expect(writeProject(pasted)).toBe(writeProject(project))
  expect(flagsOf(removed(false)).size).toBe(0)
})

test('levels that are pasted into another project bring their items, clues and joins', () => {
  const project = withFinds(fresh())
  const other = readProject(projectText([]))
  const { bringAlong, note } = arrivalIn(other, copyOf(project, project.packs, kinds), kinds)
  expect(note).toBe('Also added the item "Key" and the clue "Note"')
  expect(bringAlong(other).gameFlags).toEqual(project.gameFlags)
})

test('a suggested order keeps a level after what its join needs', () => {
  const project = linking('cd', 'a')(fresh())
  const order = suggestOrder(allLevels(project), ({ id }) => id.charCodeAt(0), project.gameFlags)
  expect(order.map(({ id }) => id).join('')).toBe('bcdae')
})

test('deleting an item that was one way in leaves the others needed', () => {
  const project = combineEdits(withFinds, linking('d', 'c', 'any'), removeWithLinks('Item.Key'))(fresh())
  expect(needsOf(project, levelEnd('c'))).toEqual(['b', 'd'].map((id) => [configOf(project, id).onSolveFlag]))
})

test.each(['all', 'any'])('two people who add to one %s join both keep their links', (mode) => {
  const base = linking('ab', 'e', mode)(fresh())
  const merged = mergeProjects(base, linking('c', 'e')(base), linking('d', 'e')(base), kinds)
  expect([merged.conflicts, drawn(merged, 'e')]).toEqual([[], [...'abcd'].join(` ${mode} `)])
})

test("a studio's own box key on a game flag is kept aside", () => {
  const { gameFlags } = fresh({}, { gameFlags: [{ flag: 'A', box: { type: 'crate' } }] })
  expect(gameFlags).toEqual([{ flag: 'A', requires: [], accepted: [], own_box: { type: 'crate' } }])
})

const rulesOf = (project) =>
  rulesOfGame(
    shipGame(project, () => undefined, kinds),
    kinds,
    false,
  )

test('in play a join opens by itself, and the player is shown what was found and what is lacking', () => {
  const project = combineEdits(withFinds, addFind('Item.Map', { type: 'item', name: 'Map' }))(fresh())
  const rules = rulesOf(project)
  const [a, c] = [rules.level('a'), rules.level('c')]
  const names = (finds) => finds.map(({ name }) => name)
  const setting = (game, id) =>
    step(rules, game, { type: 'flag', flag: configOf(project, id).onSolveFlag, isSet: true, at: 0 })
  const start = step(rules, startGame('', 0), { type: 'enter', level: 'a', at: 0 })
  expect([start.flags, names(itemsLacked(rules, start, c)), cluesTo(rules, start, c)]).toEqual([
    ['Item.Map'],
    ['Key'],
    [],
  ])
  const half = setting(start, 'a')
  expect(names(revealedBy(rules, half, a, a.stakes.onSolveFlag))).toEqual(['Key', 'Note'])
  expect(names(cluesTo(rules, half, c))).toEqual(['Note'])
  expect([half, setting(half, 'b')].map((game) => Boolean(missingFlag(game, c)))).toEqual([true, false])
  expect(gameTexts(project, [], kinds).map(({ source }) => source)).toEqual(expect.arrayContaining(['Key', 'Try 241']))
})

test('a tester who solved a level before it was linked is not shut out', () => {
  const rules = rulesOf(linking('ab', 'c')(fresh()))
  const levels = [...'ab'].map((id) => ({ id, stars: 1, isLocked: false, run: '', clock: 0 }))
  const game = resume({ ...newProfile('t', ''), progress: { flags: [], levels } }, rules, '', 0)
  expect(missingFlag(game, rules.level('c'))).toBeUndefined()
})

test('the exports say which flags are set with no action by the player', () => {
  const project = withFinds(fresh({}, { gameFlags: ['Lantern'] }))
  const { gameFlags } = JSON.parse(textOf(bundle('json', project), 'puzzles.json'))
  expect(gameFlags).toMatchObject([
    { flag: 'Lantern' },
    { automatic: true, type: 'item', name: 'Key' },
    { automatic: true, type: 'clue', text: 'Try 241', explains: ['c'] },
    {
      automatic: true,
      flag: configOf(project, 'c').requiredFlag,
      requires: ['Item.Key', configOf(project, 'b').onSolveFlag],
    },
  ])
  expect(gameFlags[0].automatic).toBeUndefined()
  for (const path of ['DT_GameFlags.json', 'DT_GameFlags.csv']) {
    const table = { path, text: textOf(bundle('unreal', project), path) }
    const types = importInto(fresh(), [table]).project.gameFlags.map(({ box }) => box?.type)
    expect(types).toEqual([undefined, 'item', 'clue', 'join'])
    expect(importInto(project, [table]).project.gameFlags).toEqual(project.gameFlags)
  }
})

const unlinking = (from, to) => (project) => unlink(configOf(project, from).onSolveFlag, levelEnd(to))(project)
const renaming = (id) => mapLevels((level) => (level.id === id ? { ...level, name: 'Renamed' } : level))
const nothing = combineEdits()
const unused = (project) =>
  [...flagsOf(project).values()].flatMap(({ flag, setBy, neededBy }) => (setBy.length && neededBy.length ? [] : flag))

test.each([
  ['link into a level with no links', nothing, linking('c', 'e'), linking('d', 'e'), ['', 'c all d']],
  ['unlink a level, and link from it', linking('a', 'e'), unlinking('a', 'e'), linking('a', 'd'), ['a', '']],
  ['unlink one need, and add one', linking('ab', 'e'), unlinking('a', 'e'), linking('c', 'e'), ['', 'b all c']],
  ['unlink the only need, and add one', linking('a', 'e'), unlinking('a', 'e'), linking('c', 'e'), ['', 'c']],
  ['unlink one need each', linking('ab', 'e'), unlinking('a', 'e'), unlinking('b', 'e'), ['', '']],
  ['choose any, and link', linking('ab', 'e'), setMode(levelEnd('e'), 'any'), linking('c', 'e'), ['', 'a any b any c']],
  ['link from a renamed level', nothing, combineEdits(renaming('a'), linking('a', 'd')), linking('a', 'e'), ['a', 'a']],
  [
    'link into a renamed level',
    linking('a', 'e'),
    combineEdits(renaming('e'), linking('b', 'e')),
    linking('c', 'e'),
    ['', 'a all b all c'],
  ],
])('two people who %s both get what they drew', (_, start, one, other, wanted) => {
  const base = start(fresh())
  for (const [ours, theirs] of [
    [one, other],
    [other, one],
  ]) {
    const merged = mergeProjects(base, ours(base), theirs(base), kinds)
    expect([[drawn(merged, 'd'), drawn(merged, 'e')], merged.conflicts, unused(merged)]).toEqual([wanted, [], []])
  }
})

test.each([levelEnd('e'), flagEnd('Item.Key')])('all against any is a conflict that keeps every link: $type', (end) => {
  const base = combineEdits(addFind('Item.Key', { type: 'item', name: 'Key' }), link(solving('a'), end))(fresh())
  const [ours, theirs] = [link(solving('b'), end, 'all')(base), link(solving('c'), end, 'any')(base)]
  const merged = readProject(writeProject(mergeProjects(base, ours, theirs, kinds)))
  const outcome = (project) => [modeOf(needsOf(project, end)), flagsIn(needsOf(project, end)).length, project.conflicts]
  expect(merged.conflicts.map((conflict) => describeConflict(merged, conflict, 'ours'))).toEqual([
    expect.stringMatching(/^Your side made "\w+" need all of its links, and theirs made it need any\.$/),
  ])
  expect(outcome(settle(merged.conflicts, 'ours')(merged))).toEqual(['all', 3, []])
  expect(outcome(settle(merged.conflicts, 'theirs')(merged))).toEqual(['any', 3, []])
  expect(outcome(withoutSettledConflicts(setMode(end, 'any')(merged)))).toEqual(['any', 3, []])
  expect(mergeProjects(theirs, merged, renaming('d')(theirs), kinds).conflicts).toEqual(merged.conflicts)
})

const typing = (id, key, flag) => (project) => typeFlag([levelOf(project, id)], key, flag)(project)

test('two people who type different required flags still have a conflict', () => {
  const [ours, theirs] = ['One', 'Two'].map((flag) => typing('e', 'requiredFlag', flag)(fresh()))
  expect(mergeProjects(fresh(), ours, theirs, kinds).conflicts).toMatchObject([{ ours: 'One', theirs: 'Two' }])
})

test('typing over a made flag keeps its links, and leaves nothing behind', () => {
  const project = linking('ab', 'c')(fresh({ d: { onSolveFlag: 'Shared' } }))
  expect([...flagsOf(typing('c', 'requiredFlag', 'Shared')(project)).keys()]).toEqual(['shared'])
  for (const flag of ['Own', 'Shared']) expect(drawn(typing('a', 'onSolveFlag', flag)(project), 'c')).toBe('a all b')
  const cleared = typing('a', 'onSolveFlag', '')(project)
  expect([drawn(cleared, 'c'), cleared.gameFlags]).toEqual(['b', []])
})

test('a cut level finds what it needed, though that was renamed and linked again meanwhile', () => {
  const project = linking('a', 'c')(fresh())
  const levels = [levelOf(project, 'c')]
  const pasted = combineEdits(
    removeLevels(['c']),
    afterRemoving(levels, true),
    renaming('a'),
    linking('a', 'd'),
    insertLevels(levels, { pack: 'p' }),
    afterAdding(levels),
  )(project)
  expect([drawn(pasted, 'c'), drawn(pasted, 'd'), unused(pasted)]).toEqual(['a', 'a', []])
})
