import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkProject } from '@/core/checks/project'
import { mergeProjects } from '@/core/merge/project'
import { namesAfterEdit } from '@/core/numbering/follow'
import { renameLevels } from '@/core/numbering/rename'
import { applyDelta, deltaOf } from '@/core/project/delta'
import {
  changeLevelId,
  combineEdits,
  moveLevels,
  movePacks,
  removeLevels,
  removePacks,
  updateLevels,
  updatePacks,
  updateProject,
  updateSettings,
} from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels, findLevel, idsOf } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import { acceptChanges, checkReleased, withoutSpentAcceptances } from '@/core/releases/checks'
import { compare, placesIn } from '@/core/releases/compare'
import { detailsOf } from '@/core/releases/details'
import { addRelease, deleteRelease, findRelease, renameRelease } from '@/core/releases/edits'
import { changesBetween, contentsOf } from '@/core/releases/export-contents'
import { putBack } from '@/core/releases/put-back'
import { linesOf, releasesIn } from '@/core/releases/store'
import { everyLevel, versionOfProject, versionOfRelease } from '@/core/releases/version'
import { kinds } from '@/kinds/rules'
import { FOUR_MOVES, level, pack, projectText, TWO_MOVES, WALLED_OFF } from '../support/fixtures'
import { GRID_PROJECT, OWN_SOURCE } from '../support/grid-project'

const proofOf = (each) => (each.kind === 'blocks' ? prove(each, kinds, { isBrief: true }) : undefined)
const release = (name, time = 1) => addRelease({ id: `id ${name}`, name, time }, proofOf, kinds)
const reopened = (project) => readProject(writeProject(project))
const levels = (ids) => [...ids].map((id) => level(id, TWO_MOVES))
const game = (fields) =>
  readProject(
    projectText(
      [pack('Docks', levels('abcd')), pack('Vault', levels('ef'), { locked: true, starsToUnlock: 6 })],
      fields,
    ),
  )
const released = (project = game()) => reopened(release('1.0')(project))
const versionOf = (project, name = '1.0') => versionOfRelease(findRelease(project, name), project, kinds)
const since = (project, name) => compare(versionOf(project, name), versionOfProject(project, kinds))
const changes = (project, name) => since(project, name).levels.map(({ id, changes }) => `${id} ${changes}`)
const errors = (project) => checkReleased(project, kinds).filter(({ isAccepted }) => !isAccepted)
const codes = (project) => errors(project).map(({ code }) => code)
const acceptAll = (project) => reopened(acceptChanges(errors(project))(project))
const back = (id) => (project) => putBack(project, versionOf(project), id, kinds).change(project)
const withSource = (source) => (project) => ({
  ...project,
  ruleSets: project.ruleSets.map((each) => (each.id === 'own' ? { ...each, source: source.split('\n') } : each)),
})
const PULLING = OWN_SOURCE.replace(
  '[ > Player | Crate ] -> [ > Player | > Crate ]',
  '[ < Player | Crate ] -> [ < Player | < Crate ]',
)

describe('a comparison', () => {
  test('finds nothing in the sample after its release, by either way of comparing', () => {
    const sample = readProject(readFileSync('resources/sample.puzzles', 'utf8'))
    const project = reopened(addRelease({ id: 'r', name: '1.0', time: 1 }, () => undefined, kinds)(sample))
    expect(since(project)).toEqual({ levels: [], packs: [] })
    const prints = (version) => [...placesIn(version).values()].map(({ level }) => level.prints)
    expect(prints(versionOf(project))).toEqual(prints(versionOfProject(sample, kinds)))
  })

  test.each([
    [updateLevels(['a'], { board: FOUR_MOVES }), ['a board']],
    [updateLevels(['a'], { parMoves: 5, maxMoves: 9, name: 'Low tide' }), ['a stars,settings,text']],
    [updateLevels(['a'], { hints: ['Go up'] }), ['a text']],
    [updateLevels(['a'], { draft: true }), ['a removed']],
    [changeLevelId('b', 'z'), ['b removed', 'z added']],
    [moveLevels(['a'], { pack: 'Docks' }), ['a moved']],
    [moveLevels(['d'], { pack: 'Docks', before: 'a' }), ['d moved']],
    [moveLevels(['d'], { pack: 'Vault', before: 'e' }), ['d moved']],
    [movePacks(['Vault'], 'Docks'), []],
    [updateSettings({ parSlack: 50 }), [...'abcdef'].map((id) => `${id} stars`)],
    [updateLevels(['a'], { status: 'final', keepsPlace: true, accepted: ['unproven'], analytics: { plays: 3 } }), []],
    [updateLevels(['a'], { board: Object.fromEntries(Object.entries(TWO_MOVES).reverse()) }), []],
  ])('names just the change that was made (%#), as an export does', (change, expected) => {
    const [before, after] = [released(), change(released())]
    expect(changes(after)).toEqual(expected)
    const { levels } = changesBetween(contentsOf(before, kinds), contentsOf(after, kinds))
    expect(levels.map(({ change }) => change).join()).toBe(expected.map((each) => each.slice(2)).join())
  })

  test('moves as few levels as can be, and putting each back gives the release again', () => {
    const project = released()
    const edits = fc.tuple(
      fc.constantFrom(...'abcdef'),
      fc.constantFrom('Docks', 'Vault', 'gone'),
      fc.constantFrom(...'abcdefz'),
    )
    fc.assert(
      fc.property(fc.array(edits, { maxLength: 4 }), (steps) => {
        const edit = ([id, pack, before]) => (pack === 'gone' ? removeLevels([id]) : moveLevels([id], { pack, before }))
        const edited = combineEdits(...steps.map(edit))(project)
        const ids = idsOf(since(edited).levels)
        expect(ids.length).toBeLessThanOrEqual(steps.length)
        expect(writeProject(combineEdits(...ids.map(back))(edited))).toBe(writeProject(project))
      }),
      { seed: 1, numRuns: 150 },
    )
  })

  test('leaves out a number that followed its level, but not one that was typed', () => {
    const named = (id, number) => updateLevels([id], { name: `Level ${number}` })
    const project = released(combineEdits(named('a', 1), named('b', 2), named('c', 3))(game()))
    expect(changes(combineEdits(removeLevels(['a']), named('b', 1), named('c', 2))(project))).toEqual(['a removed'])
    expect(changes(named('b', 7)(project))).toEqual(['b text'])
  })

  test("is not flooded by the editor's renumbering, which putting a level back keeps right", () => {
    const names = new Map([...'abcdef'].map((id, at) => [id, `Level ${at + 1}`]))
    const project = released(renameLevels(names)(game()))
    const inEditor = (before, change) => renameLevels(namesAfterEdit(before, change(before)))(change(before))
    const edits = [
      removeLevels(['a']),
      updateLevels(['c'], { board: FOUR_MOVES }),
      moveLevels(['f'], { pack: 'Docks' }),
    ]
    const edited = edits.reduce(inEditor, project)
    expect(findLevel(edited, 'c').level.name).toBe('Level 2')
    expect(changes(edited)).toEqual(['a removed', 'c board', 'f moved'])
    expect(findLevel(inEditor(edited, back('c')), 'c').level.name).toBe('Level 2')
    expect(writeProject([...'cfa'].map(back).reduce(inEditor, edited))).toBe(writeProject(project))
    const drafted = inEditor(project, updateLevels(['a'], { draft: true }))
    const { levels } = compare(...[project, drafted].map((each) => versionOfProject(each, kinds, everyLevel)))
    expect(levels).toMatchObject([{ id: 'a', changes: ['removed'] }])
  })

  test("counts a rule set's change for its levels, but not a comment or a new colour", () => {
    const project = released(GRID_PROJECT)
    expect(
      changes(withSource(OWN_SOURCE.replace('green', 'red').replace('RULES', 'RULES\n(Pushing)'))(project)),
    ).toEqual([])
    const pulled = withSource(PULLING)(project)
    expect([changes(pulled), codes(pulled)]).toEqual([['push rules'], ['released-rules-changed']])
    const [{ before, after }] = since(pulled).levels
    expect(detailsOf(before.level, after.level)).toEqual([
      {
        label: 'Rule set',
        before: expect.stringContaining('[ > Player'),
        after: expect.stringContaining('[ < Player'),
      },
    ])
  })

  test('lists packs and gates', () => {
    const project = combineEdits(
      updatePacks(['Vault'], { starsToUnlock: 2, name: 'Safe' }),
      removePacks(['Docks']),
    )(released())
    expect(since(project).packs.map(({ id, change }) => `${id} ${change}`)).toEqual([
      'Vault gate',
      'Vault text',
      'Docks removed',
    ])
  })
})

describe('putting a level back', () => {
  test('keeps what belongs to the editor', () => {
    const levelProperties = [
      { name: 'Memo', type: 'text', editorOnly: true },
      { name: 'Coins', type: 'number' },
    ]
    const own = { status: 'review', analytics: { plays: 3 }, properties: { Memo: 'Mine' } }
    const edit = updateLevels(['a'], { ...own, properties: { Memo: 'Mine', Coins: 4 }, board: WALLED_OFF, draft: true })
    const project = back('a')(edit(released(game({ levelProperties }))))
    expect(changes(project)).toEqual([])
    expect(findLevel(project, 'a').level).toMatchObject(own)
  })

  test('gives a deleted level and its pack the notes that they last had', () => {
    const notes = [{ id: 'n', author: '', time: '', text: 'Too easy', resolved: false, replies: [] }]
    const own = { notes, status: 'final', analytics: { plays: 3 }, properties: { Memo: 'Mine' } }
    const start = released(game({ levelProperties: [{ name: 'Memo', type: 'text', editorOnly: true }] }))
    const last = combineEdits(
      updateLevels(['e'], { ...own, board: WALLED_OFF }),
      updatePacks(['Vault'], { notes }),
    )(start)
    const deleted = removePacks(['Vault'])(last)
    const project = putBack(deleted, versionOf(deleted), 'e', kinds, { last }).change(deleted)
    expect(findLevel(project, 'e')).toMatchObject({ level: { ...own, board: TWO_MOVES }, pack: { notes } })
  })

  test.each([
    ['rotated', ['.A.', '.A.', '...', 'BB#'], { x: 2, y: 3 }],
    ['rotated and then edited', ['.A#', '.A.', '...', 'BB#'], { x: 2, y: 3 }],
    ['mirrored', ['#...', 'B.AA', 'B...'], { x: 0, y: 0 }],
    ['given a row on top', ['....', '...#', 'AA.B', '...B'], { x: 3, y: 1 }],
    ['edited', ['...#', 'AA..', '.BB.'], { x: 3, y: 0 }],
    ['replaced', ['CC..', '....', '..DD'], { x: 3, y: 0 }],
  ])('takes the pins of a board that was %s back to their cells', (_, rows, cell) => {
    const board = { rows: ['...#', 'AA.B', '...B'], goal: { piece: 'A', x: 2, y: 1 } }
    const notes = [{ id: 'n', author: '', time: '', text: 'On the wall', cell, resolved: false, replies: [] }]
    const start = released(updateLevels(['a'], { board })(game()))
    const project = back('a')(updateLevels(['a'], { board: { ...board, rows }, notes })(start))
    expect(findLevel(project, 'a').level.notes[0].cell).toEqual({ x: 3, y: 0 })
  })

  test('a renumbered level shows no changed translations, and a removed one is named with its pack', () => {
    const named = (number) => ({
      name: `Level ${number}`,
      translations: { 'de name': { text: `Stufe ${number}`, source: `Level ${number}` } },
    })
    const start = released(updateLevels(['a'], named(1))(game()))
    const [{ before, after }] = since(updateLevels(['a'], { ...named(2), board: FOUR_MOVES })(start)).levels
    expect(detailsOf(before.level, after.level).map(({ label }) => label)).toEqual(['Name'])
    const removed = removeLevels(['a'])(start)
    expect(errors(removed)[0].message).toMatch(/^"Level 1" of "Docks" was in the release/)
    const { sentence } = changesBetween(contentsOf(start, kinds), contentsOf(removed, kinds))
    expect(sentence).toContain('removed ("Docks › Level 1")')
  })

  test('gives a level its old id again, and takes no other level for it', () => {
    const project = updateLevels(['b'], { status: 'final' })(released())
    const renamed = changeLevelId('b', 'z')(project)
    expect(writeProject(back('b')(renamed))).toBe(writeProject(project))
    for (const other of [
      updateLevels(['z'], { board: FOUR_MOVES }),
      updateLevels(['z'], { name: 'New' }),
      release('1.1'),
    ])
      expect(idsOf(back('b')(other(renamed)).packs[0].levels).join('')).toBe('abzcd')
  })

  test('does not bring back a property that was renamed, and says what the project keeps different', () => {
    const owned = updateLevels(['a'], { properties: { Owner: 'Artist' } })
    const renamed = combineEdits(
      updateProject({ levelProperties: [{ name: 'Lead', type: 'text', choices: [] }] }),
      updateLevels(['a'], { properties: { Lead: 'Designer' }, board: WALLED_OFF }),
      updateSettings({ parSlack: 3 }),
    )(released(owned(game({ levelProperties: [{ name: 'Owner', type: 'text' }] }))))
    const { change, note } = putBack(renamed, versionOf(renamed), 'a', kinds)
    expect(change(renamed).levelProperties).toEqual(renamed.levelProperties)
    const { board, properties } = findLevel(change(renamed), 'a').level
    expect([board, properties]).toEqual([TWO_MOVES, { Lead: 'Designer' }])
    expect(note).toMatch(/^Its par still differs.*Its settings still differ/)
    expect(findLevel(back('a')(removeLevels(['a'])(renamed)), 'a').level.properties).toEqual({})
  })

  test('brings back its pack, with its gate and in its place', () => {
    const project = released()
    for (const [id, own] of [
      ['Docks', 'dbac'],
      ['Vault', 'fe'],
    ])
      expect(writeProject(combineEdits(removePacks([id]), ...[...own].map(back))(project))).toBe(writeProject(project))
  })

  test('brings the old rules beside the new, and leaves a repainted rule set alone', () => {
    const project = back('push')(withSource(PULLING)(released(GRID_PROJECT)))
    expect(changes(project)).toEqual([])
    expect(project.ruleSets[0].source.join('\n')).toBe(PULLING)
    const repainted = combineEdits(
      withSource(OWN_SOURCE.replace('green', 'red')),
      removeLevels(['push']),
    )(released(GRID_PROJECT))
    expect(back('push')(repainted).ruleSets).toEqual(repainted.ruleSets)
    expect(findLevel(back('push')(repainted), 'push').level.board.ruleSet).toBe('own')
    const bare = combineEdits(
      updateProject({ ruleSets: [] }),
      removeLevels(['push']),
      back('push'),
    )(released(GRID_PROJECT))
    expect(bare.ruleSets).toEqual([GRID_PROJECT.ruleSets[0]])
  })
})

describe('the checks', () => {
  test('report a change until it is accepted, a further one again, and none after a new release', () => {
    const changed = updateLevels(['a'], { board: FOUR_MOVES })(released())
    const reported = (project) =>
      checkProject(project, proofOf, kinds).problems.filter(({ severity }) => severity === 'error')
    expect(reported(changed)).toMatchObject([{ code: 'released-board-changed', level: { id: 'a' } }])
    expect(reported(updateLevels(['a'], { name: 'Renamed' })(acceptAll(changed)))).toEqual([])
    const again = updateLevels(['a'], { board: WALLED_OFF })(acceptAll(changed))
    expect(codes(again)).toEqual(['released-board-changed'])
    const next = release('1.1')(again)
    expect([codes(next), next.accepted]).toEqual([[], []])
    expect(codes(updateLevels(['a'], { board: FOUR_MOVES })(next))).toEqual(['released-board-changed'])
  })

  test('report a second removal of a level that came back', () => {
    const draft = (isDraft) => updateLevels(['b'], { draft: isDraft })
    const accepted = acceptAll(combineEdits(removeLevels(['a', 'c']), draft(true))(released()))
    expect(withoutSpentAcceptances(accepted, kinds)).toBe(accepted)
    const returned = withoutSpentAcceptances(combineEdits(back('a'), draft(false))(accepted), kinds)
    expect(errors(removeLevels(['a', 'b'])(returned)).map(({ subject }) => subject)).toEqual(['a', 'b'])
  })

  test('say what a removal costs', () => {
    expect(errors(removeLevels(['a'])(released()))[0].message).toContain('up to 3 stars, which can shut "Vault" again')
    expect(errors(removeLevels(['e'])(released()))[0].message).toContain('up to 3 stars. ')
    expect(codes(updateLevels(['a'], { draft: true })(released()))).toEqual(['released-level-removed'])
  })

  test.each([
    [updatePacks(['Vault'], { starsToUnlock: 7 }), 1],
    [updatePacks(['Vault'], { starsToUnlock: 5 }), 0],
    [updatePacks(['Docks'], { locked: true, starsToUnlock: 1 }), 1],
    [updatePacks(['Docks'], { starsToUnlock: 9 }), 0],
    [moveLevels(['a'], { pack: 'Vault' }), 1],
    [moveLevels(['e'], { pack: 'Docks' }), 0],
  ])('report a gate that shuts what was open (%#)', (change, count) => {
    expect(codes(change(released()))).toEqual(Array(count).fill('released-gate-raised'))
    expect(codes(acceptAll(change(released())))).toEqual([])
  })

  test('leave alone a gate that nobody could have opened, and report an accepted one that rises again', () => {
    const gate = (starsToUnlock) => updatePacks(['Vault'], { starsToUnlock })
    expect(codes(gate(14)(released(gate(13)(game()))))).toEqual([])
    expect(codes(gate(8)(acceptAll(gate(7)(released()))))).toEqual(['released-gate-raised'])
  })
})

describe('the stored releases', () => {
  const three = () =>
    combineEdits(
      updateLevels(['a'], { board: FOUR_MOVES }),
      release('1.1'),
      removeLevels(['b']),
      release('1.2'),
    )(released())
  const contents = ({ releases }) =>
    Object.fromEntries(releasesIn(releases).map((each) => [each.name, linesOf(each, releases)]))

  test('hold nothing that does not ship, and repeat nothing', () => {
    const secret = { name: 'Memo', type: 'text', editorOnly: true, default: 'SECRET' }
    const edit = combineEdits(
      updateLevels(['a'], { properties: { Memo: 'SECRET', Undeclared: 'SECRET' }, analytics: { SECRET: 1 } }),
      updateLevels(['b'], { draft: true, name: 'SECRET' }),
    )
    expect(JSON.stringify(released(edit(game({ levelProperties: [secret] }))).releases)).not.toContain('SECRET')
    expect(
      three().releases.map(({ shippedLines }) => shippedLines.filter((line) => typeof line === 'string').length),
    ).toEqual([9, 1, 0])
  })

  test.each(['1.0', '1.1', '1.2'])('lose nothing else when %s is deleted', (name) => {
    const project = three()
    const { [name]: _, ...rest } = contents(project)
    expect(contents(reopened(deleteRelease(findRelease(project, name))(project)))).toEqual(rest)
  })

  test('merge whatever two people make, rename and delete', () => {
    const base = three()
    const ours = combineEdits(deleteRelease(findRelease(base, '1.2')), removeLevels(['c']), release('ours', 20))(base)
    const theirs = combineEdits(
      renameRelease(findRelease(base, '1.0'), 'first'),
      removeLevels(['d']),
      release('theirs', 10),
    )(base)
    const { '1.2': _, ...expected } = { ...contents(theirs), ours: contents(ours).ours }
    for (const [left, right] of [
      [ours, theirs],
      [theirs, ours],
    ]) {
      const merged = reopened(mergeProjects(base, reopened(left), reopened(right), kinds))
      expect(Object.entries(contents(merged))).toEqual(Object.entries(expected))
      expect(merged.conflicts).toEqual([])
    }
  })

  test('are not sent again with an edit', () => {
    const project = three()
    const edited = release('1.3')(removeLevels(['a'])(project))
    const delta = deltaOf(project, edited)
    expect(readProject(delta.text).releases).toHaveLength(1)
    expect(writeProject(applyDelta(project, delta))).toBe(writeProject(edited))
  })

  test.each([
    (stored) => ({ ...stored, shippedLines: 7 }),
    (stored) => ({ ...stored, shippedLines: stored.shippedLines.slice(1) }),
    (stored) => ({ ...stored, base: stored.id, shippedLines: [[0, 1e15]] }),
    ({ shippedHash }) => ({ shippedHash }),
  ])('open and save as they are when damaged (%#), and a new release mends the checks', (damage) => {
    const text = writeProject({ ...game(), releases: [null, damage(released().releases[0])] })
    const project = readProject(text)
    expect([writeProject(project), allLevels(project).length, codes(project)]).toEqual([text, 6, ['damaged-release']])
    expect(codes(release('1.1')(project))).toEqual([])
  })

  test.each([[['1.0']], [[{ id: 'a', name: '1.0', date: '2020' }]], [{ steam: 3 }]])(
    "leave a studio's own key whole",
    (own) => {
      expect(JSON.parse(writeProject(released(game({ releases: own })))).own_releases).toEqual(own)
    },
  )

  test('refuse a name that is empty or taken', () => {
    expect(() => release(' ')(game())).toThrow('Give the release a name')
    expect(() => release('Beta')(release('beta ')(game()))).toThrow('already a release called "beta"')
  })
})
