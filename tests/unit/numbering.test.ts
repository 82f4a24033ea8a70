import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { namesAlike } from '@/core/languages/alike'
import { applyChanges, translating } from '@/core/languages/edits'
import { rowsOf } from '@/core/languages/rows'
import { mergeProjects } from '@/core/merge/project'
import { batchNames, faultIn } from '@/core/numbering/batch'
import { namesAfterEdit } from '@/core/numbering/follow'
import { namesInOrder } from '@/core/numbering/gaps'
import { renameLevels, withName } from '@/core/numbering/rename'
import { createPack } from '@/core/project/create'
import {
  insertLevels,
  insertPacks,
  moveLevels,
  movePacks,
  removeLevels,
  removePacks,
  updateLevels,
  updatePacks,
} from '@/core/project/edits'
import { readProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { readSource } from '@/formats/import'
import { loadReaders } from '@/formats/pack-file'
import { kinds } from '@/kinds/rules'
import { level, pack, projectText, TWO_MOVES } from '../support/fixtures'

/** Packs are A, B and so on, and their levels a0, a1, b0 and so on. */
function game(text) {
  const packs = text.split(' | ').map((names, index) =>
    pack(
      'ABCD'[index],
      names.split(', ').flatMap((name, at) => (name ? level('abcd'[index] + at, TWO_MOVES, { name }) : [])),
    ),
  )
  return readProject(projectText(packs))
}
const namesOf = ({ packs }) => packs.map(({ levels }) => levels.map(({ name }) => name).join(', ')).join(' | ')
const edited = (project, ...changes) =>
  changes.reduce((before, change) => {
    const after = change(before)
    return renameLevels(namesAfterEdit(before, after))(after)
  }, project)
const fresh = (name, id = 'new') => ({ ...allLevels(game(name))[0], id })
const add = (name, to, before, id) => insertLevels([fresh(name, id)], { pack: to, before })
const move = (id, to, before) => moveLevels([id], { pack: to, before })
const drop = (id) => removeLevels([id])

describe('numbered names follow the order', () => {
  test.each([
    ['Level 1, Level 2, Level 3', drop('a1'), 'Level 1, Level 2'],
    ['Level 0, Level 1, Level 2', drop('a0'), 'Level 0, Level 1'],
    ['Stufe 01, Stufe 02, Stufe 03', add('Level 4', 'A', 'a1'), 'Stufe 01, Stufe 02, Stufe 03, Stufe 04'],
    ['第1关, 第2关', add('Level 3', 'A', 'a0'), '第1关, 第2关, 第3关'],
    ['ステージ１, ステージ２', add('Level 3', 'A'), 'ステージ１, ステージ２, ステージ３'],
    ['مرحلة ١, مرحلة ٢, مرحلة ٣', drop('a0'), 'مرحلة ١, مرحلة ٢'],
    ['1, 2, 3', drop('a0'), '1, 2'],
    ['1. Dawn, 2. Noon, 3. Dusk', move('a2', 'A', 'a0'), '1. Dusk, 2. Dawn, 3. Noon'],
    ['Level 1: Room 101, Level 2: $&', move('a1', 'A', 'a0'), 'Level 1: $&, Level 2: Room 101'],
    ['Mars 1, Mars 2, Mars 3', drop('a0'), 'Mars 1, Mars 2'],
    ['1. Venus, 2. Earth, 3. Mars', drop('a0'), '1. Earth, 2. Mars'],
    ['Level 1, Boss, Level 3', drop('a1'), 'Level 1, Level 2'],
    ['Tutorial, Level 1, Level 2', add('Level 4', 'A', 'a1'), 'Tutorial, Level 1, Level 2, Level 3'],
    ['Intro, Level 1, Boss, Level 3 | Level 4', drop('a0'), 'Level 1, Boss, Level 3 | Level 4'],
    ['Intro, L 2, L 3, L 4, L 5', drop('a0'), 'L 1, L 2, L 3, L 4'],
    ['Level 1, Level 2, Boss', move('a2', 'A', 'a0'), 'Boss, Level 1, Level 2'],
    ['Easy 1, Easy 2, Hard 1, Hard 2', drop('a2'), 'Easy 1, Easy 2, Hard 1'],
    ['Level 1, Level 2 | Level 1, Level 2', move('a0', 'B'), 'Level 1 | Level 1, Level 2, Level 3'],
    ['Level 1, Level 2 | Level 3, Level 4', drop('a0'), 'Level 1 | Level 2, Level 3'],
    ['Level 1, Level 2 | Level 3', movePacks(['B'], 'A'), 'Level 1 | Level 2, Level 3'],
    ['Level 1, Level 2 | Level 3 | ', add('Level 1', 'C'), 'Level 1, Level 2 | Level 3 | Level 4'],
    ['Level 1, Level 2 | ', add('Level 1', 'B'), 'Level 1, Level 2 | Level 1'],
    ['L 1, L 2 | L 3, L 4 | L 1, L 2', drop('a0'), 'L 1 | L 2, L 3 | L 1, L 2'],
    ['Docks 1, Docks 2 | Vault 1, Vault 2', move('a0', 'B', 'b0'), 'Docks 1 | Vault 1, Vault 2, Vault 3'],
    ['1-1, 1-2, 1-3 | 2-1, 2-2', move('a0', 'B', 'b1'), '1-1, 1-2 | 2-1, 2-2, 2-3'],
    ['1-1, 1-2 | 2-1, 2-2 | 3-1', removePacks(['B']), '1-1, 1-2 | 2-1'],
    ['1-1, 1-2', insertPacks([createPack('N', 'N', [fresh('Level 1')])]), '1-1, 1-2 | 2-1'],
    ['Level 1, Level 2, Level 3', updateLevels(['a0'], { draft: true }), 'Level 1, Level 1, Level 2'],
  ])('%s', (before, change, after) => expect(namesOf(edited(game(before), change))).toBe(after))

  test.each([
    ['Room 101, Room 102, Room 103', drop('a0'), 'Room 102, Room 103'],
    ['1984, 2001, Catch 22', move('a2', 'A', 'a0'), 'Catch 22, 1984, 2001'],
    ['1, 2, 3', add('1984', 'A'), '1, 2, 3, 1984'],
    ['Apollo 1, Dawn', move('a0', 'A'), 'Dawn, Apollo 1'],
    ['1 box, 2 crates, 3 doors', drop('a0'), '2 crates, 3 doors'],
    ['Swap, Drop, Match 3, Match 4, Match 5', drop('a0'), 'Drop, Match 3, Match 4, Match 5'],
    ['Intro, 2x2, 3x3, 4x4, 5x5', drop('a0'), '2x2, 3x3, 4x4, 5x5'],
    ['Mate in 1, Mate in 2, Mate in 3', drop('a0'), 'Mate in 2, Mate in 3'],
    ['Jan 1, Jan 2, Jan 3', drop('a0'), 'Jan 2, Jan 3'],
    ['Daily: March 01, Daily: March 02', move('a1', 'A', 'a0'), 'Daily: March 02, Daily: March 01'],
    ['1. März, 2. März, 3. März', drop('a0'), '2. März, 3. März'],
    ['1 de enero, 2 de enero, 3 de enero', drop('a0'), '2 de enero, 3 de enero'],
    ['2026-01-01, 2026-01-02, 2026-01-03', drop('a0'), '2026-01-02, 2026-01-03'],
    ['01/01/2026, 02/01/2026, 03/01/2026', drop('a0'), '02/01/2026, 03/01/2026'],
    ['1月1日, 1月2日, 1月3日', drop('a0'), '1月2日, 1月3日'],
    ['Level 1, Level 2 | Jan 1, Jan 2', move('b1', 'A', 'a0'), 'Jan 2, Level 1, Level 2 | Jan 1'],
    ['1st, 2nd, 3rd', drop('a0'), '2nd, 3rd'],
    ['Level 1, Level 2', add('Microban 57', 'A'), 'Level 1, Level 2, Microban 57'],
    ['Level 1, Level 2', updateLevels(['a1'], { name: 'Level 7' }), 'Level 1, Level 7'],
    ['Level 1, Level 2, Level 99, Level 4', drop('a0'), 'Level 1, Level 99, Level 3'],
    ['Level 1, Level 3, Level 12', drop('a0'), 'Level 3, Level 12'],
  ])('but not in %s', (before, change, after) => expect(namesOf(edited(game(before), change))).toBe(after))

  test('nor in a pack that keeps its names, as an imported collection does', async () => {
    const board = '#####\n#@$.#\n#####'
    const source = { path: 'm.xsb', text: [1, 2, 3].map((at) => `${board}\nTitle: Microban ${at}\n`).join('\n') }
    await loadReaders(source)
    const { project } = readSource(source)
    expect(namesOf(edited(project, drop(allLevels(project)[0].id)))).toBe('Microban 2, Microban 3')
    expect(namesInOrder(updatePacks(['A'], { keepsNames: true })(game('Level 2, Level 5'))).size).toBe(0)
  })

  test('a finished draft takes its place again', () => {
    const [hide, show] = [true, false].map((draft) => updateLevels(['a1'], { draft }))
    expect(namesOf(edited(game('Level 1, Level 2, Level 3'), hide, drop('a0'), show))).toBe('Level 1, Level 2')
  })

  test('translations get the new number, unless they spell it out or were outdated', () => {
    const translations = {
      'de name': { text: 'Stufe 2', source: 'Level 2' },
      'es name': { text: 'Nivel 2', source: 'Old 2' },
      'fr name': { text: 'Deuxième', source: 'Level 2' },
      'ja name': { text: '第２面', source: 'Level 2' },
    }
    const after = edited(game('Level 1, Level 2'), updateLevels(['a1'], { translations }), drop('a0'))
    expect(allLevels(after)[0].translations).toEqual({
      ...translations,
      'de name': { text: 'Stufe 1', source: 'Level 1' },
      'ja name': { text: '第１面', source: 'Level 1' },
    })
  })

  test('after any moves, additions and removals', () => {
    const step = fc.tuple(fc.constantFrom('move', 'add', 'drop'), fc.nat(20), fc.nat(20))
    const styles = [
      (_, at) => `Level ${at + 1}`,
      (index, at) => `${index + 1}-${at + 1}`,
      (_, __, all) => `L${all + 1}`,
    ]
    const named = (sizes, style) => {
      let all = 0
      return sizes
        .map((length, index) => Array.from({ length }, (_, at) => style(index, at, all++)).join(', '))
        .join(' | ')
    }
    fc.assert(
      fc.property(fc.constantFrom(...styles), fc.array(step, { maxLength: 4 }), (style, steps) => {
        let project = game(named([6, 6, 6], style))
        for (const [index, [what, one, other]] of steps.entries()) {
          const [from, to] = [one, other].map((at) => allLevels(project).at(at % allLevels(project).length))
          const home = project.packs.find(({ levels }) => levels.includes(to)).id
          const changes = {
            move: move(from.id, home, to.id),
            add: add('Level 9', home, to.id, `n${index}`),
            drop: drop(from.id),
          }
          project = edited(project, changes[what])
          expect(namesOf(project)).toBe(
            named(
              project.packs.map(({ levels }) => levels.length),
              style,
            ),
          )
        }
      }),
      { seed: 1 },
    )
  })
})

test.each([
  ['Level 1, Level 3, Level 12', 'Level 1, Level 2, Level 3'],
  ['Level 1, Level 2, Level 4 | Level 5, Level 6, Level 9', 'Level 1, Level 2, Level 3 | Level 4, Level 5, Level 6'],
  ['Stage 03, Stage 01, Stage 07', 'Stage 01, Stage 02, Stage 03'],
  ['Room 101, Room 237, Room 1408, 1984', 'Room 101, Room 237, Room 1408, 1984'],
])('the gaps in %s are closed on request', (before, after) => {
  expect(namesOf(renameLevels(namesInOrder(game(before)))(game(before)))).toBe(after)
})

describe('a merge', () => {
  const base = game('Level 1, Level 2, Level 3 | Level 4, Level 5')
  const merged = (ours, theirs) => mergeProjects(base, edited(base, ...ours), edited(base, ...theirs), kinds)
  const inserts = [add('Level 4', 'A', 'a0', 'x'), add('Level 5', 'A', 'a0', 'y')]

  test.each([
    [
      inserts,
      [add('Level 4', 'A', 'a2', 'z')],
      'Level 1, Level 2, Level 3, Level 4, Level 5, Level 6 | Level 7, Level 8',
    ],
    [inserts, [drop('a1')], 'Level 1, Level 2, Level 3, Level 4 | Level 5, Level 6'],
    [[drop('a0')], [drop('b0')], 'Level 1, Level 2 | Level 3'],
    [[drop('a0')], [updateLevels(['b1'], { name: 'Boss' })], 'Level 1, Level 2 | Level 3, Boss'],
    [[drop('a0')], [updateLevels(['b1'], { name: 'Level 5: End' })], 'Level 1, Level 2 | Level 3, Level 4: End'],
  ])('has no conflict over numbers %#', (one, other, names) => {
    for (const project of [merged(one, other), merged(other, one)]) {
      expect(project.conflicts).toEqual([])
      expect(namesOf(project)).toBe(names)
    }
  })

  test("keeps the other side's translation current", () => {
    const translating = [updateLevels(['b1'], { translations: { 'de name': { text: 'Stufe 5', source: 'Level 5' } } })]
    for (const project of [merged(inserts, translating), merged(translating, inserts)])
      expect(allLevels(project).at(-1).translations).toEqual({ 'de name': { text: 'Stufe 7', source: 'Level 7' } })
  })
})

describe('batch rename', () => {
  const project = updateLevels(['a1'], { draft: true })(game('Dawn, Noon, Dusk | {n} $&'))
  const renamed = (renaming) => {
    const all = { pattern: '{name}', start: 1, restartsInEachPack: true, find: '', replacement: '', ...renaming }
    return namesOf(renameLevels(batchNames(project, allLevels(project), all))(project))
  }

  test.each([
    [{ pattern: '{pack} {nn}' }, 'A 01, Noon, A 02 | B 01'],
    [{ pattern: '{p}-{n} {name}' }, '1-1 Dawn, Noon, 1-2 Dusk | 2-1 {n} $&'],
    [{ pattern: '{n}', start: 9, restartsInEachPack: false }, '9, Noon, 10 | 11'],
    [{ find: 'n', replacement: '$&' }, 'Daw$&, Noo$&, Dusk | {$&} $&'],
    [{ find: 'Dawn' }, 'Dawn, Noon, Dusk | {n} $&'],
  ])('%o', (renaming, names) => expect(renamed(renaming)).toBe(names))

  test('a number put before a name is put before its translations', () => {
    const translations = { 'de name': { text: 'Morgen', source: 'Dawn' } }
    const as = (name) => withName({ ...fresh('Dawn'), translations }, name).translations
    expect(as('1. Dawn')).toEqual({ 'de name': { text: '1. Morgen', source: '1. Dawn' } })
    expect(as('Red Dawn')).toEqual(translations)
  })

  test('names what it cannot fill in', () => expect(faultIn('{nr} {n}')).toContain('{nr}.'))
})

test('one translated name is the model for those like it, and leaves names of their own alone', () => {
  const rows = (project) => rowsOf(project, 'de', kinds).filter(({ level, text }) => level && text.field === 'name')
  const typed = (project, at, text, isModel = true) => {
    const row = rows(project)[at]
    return applyChanges('de', [translating(row, text), ...(isModel ? namesAlike(row, text, rows(project)) : [])])(
      project,
    )
  }
  const texts = (project) => rows(project).map(({ entry }) => entry?.text)
  const start = typed(game('Level 1, Level 2, Boss, Level 4 | Level 1'), 3, 'Finale 4', false)
  const slipped = typed(start, 0, 'Stuffe 1')
  expect(texts(slipped)).toEqual(['Stuffe 1', 'Stuffe 2', undefined, 'Finale 4', 'Stuffe 1'])
  expect(texts(typed(slipped, 1, 'Stufe 2'))).toEqual(['Stufe 1', 'Stufe 2', undefined, 'Finale 4', 'Stufe 1'])
  expect(texts(typed(start, 0, 'Anfang'))).toEqual(['Anfang', undefined, undefined, 'Finale 4', undefined])
})
