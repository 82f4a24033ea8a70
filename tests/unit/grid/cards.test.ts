import { readdirSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compile } from '@/kinds/grid/language/compile'
import { splitGame } from '@/kinds/grid/language/levels'
import { mechanicsOf } from '@/kinds/grid/language/mechanics'
import { tick } from '@/kinds/grid/source/behaviours/edit'
import { editedBlocks, refreshed } from '@/kinds/grid/source/behaviours/write'
import { printCard, readCard } from '@/kinds/grid/source/cards/card'
import * as cards from '@/kinds/grid/source/cards/changes'
import { faultOf } from '@/kinds/grid/source/cards/faults'
import { dissolveGroup, makeGroup, renameGroup, switchGroup } from '@/kinds/grid/source/cards/groups'
import { moveEntry, stepEntry } from '@/kinds/grid/source/cards/moving'
import { firstLines, readOutline } from '@/kinds/grid/source/cards/outline'
import { paletteNames } from '@/kinds/grid/source/cards/palette'
import { revise } from '@/kinds/grid/source/cards/rule-entry'
import {
  addCard,
  cardOf,
  deleteRule,
  duplicateRule,
  editCard,
  joinRule,
  switchRule,
} from '@/kinds/grid/source/cards/rules'
import { sentenceOf } from '@/kinds/grid/source/cards/sentence'
import { writeOutline } from '@/kinds/grid/source/cards/writing'
import { hasReferenceData, referencePath, referenceText } from '../../support/reference'

const NAMES = ['Background', 'Ice', 'Player', 'Crate', 'Wall', 'Gem']
const HEAD = [
  ...['OBJECTS', ...NAMES.flatMap((name) => [name, 'red', ''])],
  ...['LEGEND', 'Solid = Player or Crate or Wall', 'Frozen = Ice and Crate'],
  ...['COLLISIONLAYERS', 'Background', 'Ice', 'Solid, Gem', 'RULES'],
]
const sourceOf = (...rules) => [...HEAD, ...rules, '', 'WINCONDITIONS', 'no Gem']
const rulesOf = ({ source }) => source.slice(HEAD.length, -3)
const game = compile(sourceOf())
const errorsOf = (source) => compile(source).mistakes.filter(({ severity }) => severity === 'error')
const meaningOf = (source) => {
  const { rules, lateRules } = compile(source)
  return JSON.stringify([rules, lateRules], (key, value) => (key === 'line' ? undefined : value))
}
const find = (source, text) => readOutline(source).entries.findIndex(({ lines }) => lines.join('\n').includes(text))
const [A, B, C, D] = ['Player', 'Crate', 'Wall', 'Gem'].map((name) => `[ ${name} Ice ] -> [ ${name} ]`)
const before = (cell, pattern = 0) => ({ side: 'before', pattern, cell })
const after = (cell, pattern = 0) => ({ side: 'after', pattern, cell })
const put = (slot, name) => (card) => cards.addPiece(card, slot, { modifier: '', name }, game)
const mark = (slot, modifier) => (card) => cards.setModifier(card, slot, 0, modifier)
const edited = (start, ...changes) =>
  changes.reduce(({ source, at }, change) => editCard(source, at, game, change), start)
const only = (rule) => ({ source: sourceOf(rule), at: 0 })

describe.skipIf(!hasReferenceData)('published games', () => {
  const sources = () => {
    const games = readdirSync(referencePath('puzzlescript/games')).map((name) =>
      referenceText(`puzzlescript/games/${name}`),
    )
    const cases = referenceText('puzzlescript/cases.jsonl').trim().split('\n')
    return [...new Set([...games, ...cases.map((line) => JSON.parse(line).source)])].map(
      (text) => splitGame(text.split(/\r?\n/)).source,
    )
  }

  test('printing every card from its parts changes no byte, and printing it afresh changes no rule', () => {
    let [rules, shown] = [0, 0]
    const all = sources()
    for (const source of all) {
      const [compiled, outline] = [compile(source), readOutline(source)]
      const printed = (keepsLayout) =>
        outline.entries.map((entry) => {
          const card = entry.type === 'rule' && cardOf(entry, compiled)
          if (keepsLayout && entry.type === 'rule') rules++
          if (!card) return entry
          if (keepsLayout) shown++
          const text = printCard(card, keepsLayout ? readCard(entry.text, compiled.names).layout : undefined)
          return revise({ ...entry, text: '', lines: [] }, { text })
        })
      expect(writeOutline(source, outline, printed(true))).toEqual(source)
      expect(meaningOf(writeOutline(source, outline, printed(false))) === meaningOf(source)).toBe(true)
    }
    expect(shown / rules).toBeGreaterThan(0.98)
  }, 120_000)

  test('an edit changes only its line and keeps its comment, and off and on changes nothing', () => {
    for (const source of sources()) {
      const [compiled, outline] = [compile(source), readOutline(source)]
      const usable = [...outline.entries.entries()].filter(([, each]) => each.type === 'rule' && cardOf(each, compiled))
      const [at, entry] = usable.find(([, { text }]) => text.includes('(')) ?? usable[usable.length >> 1] ?? []
      if (!entry) continue
      const sound = ['sfx9', 'sfx8', 'sfx7'].find((each) => !entry.text.toLowerCase().includes(each))
      const next = editCard(source, at, compiled, (card) => cards.withCommand(card, sound, true)).source
      const changed = next.flatMap((line, index) => (line === source[index] ? [] : [index + 1]))
      expect(changed).toEqual([firstLines(outline)[at] + entry.notes.length])
      expect(next[changed[0] - 1].replace(` ${sound}`, '')).toBe(source[changed[0] - 1])
      expect(switchRule(switchRule(source, at, false, compiled).source, at, true, compiled).source).toEqual(source)
    }
  }, 120_000)
})

describe('a card', () => {
  test('waits in a comment until it does something, and Before fills After', () => {
    const steps = [put(before(0), 'Player'), put(before(1), 'Crate'), mark(before(0), '>')]
    const waiting = edited(addCard(sourceOf(A)), ...steps)
    expect(rulesOf(waiting)).toEqual([A, '', '(off: [ > Player | Crate ] -> [ > Player | Crate ]) (unfinished)'])
    expect(rulesOf(edited(waiting, mark(after(1), '>'))).at(-1)).toBe('[ > Player | Crate ] -> [ > Player | > Crate ]')
  })

  test.each([
    [
      '[ > Player | Crate ] -> [ > Player | > Crate ]',
      put(after(1), 'Gem'),
      '[ > Player | Crate ] -> [ > Player | > Gem ]',
    ],
    ['[ Gem | Wall ] -> [ | Wall ]', mark(before(1), 'no'), '[ Gem | no Wall ] -> [ | ]'],
    ['[ Gem | no Wall ] -> [ | ]', mark(before(1), ''), '[ Gem | Wall ] -> [ | Wall ]'],
    ['\tLATE [Gem|Wall]->[|Wall]  (why)', put(after(0), 'Ice'), '\tLATE [Gem|Wall]->[ Ice |Wall]  (why)'],
    ['[ Gem ] -> win', (card) => cards.withCommand(card, 'restart', true), '[ Gem ] -> win restart'],
    ['[ Gem | ... | Wall ] -> [ | ... | ]', (card) => cards.removeCell(card, 0, 2), '[ Gem ] -> [ ]'],
    ['[ Gem ] -> [ ]', (card) => cards.addGap(card, 0, 1), '[ Gem | ... | ] -> [ | ... | ]'],
    [
      '[ Gem | ] -> [ Gem | Ice ]',
      (card) => cards.movePiece(card, after(0), 0, after(1), game),
      '[ Gem | ] -> [ | Ice Gem ]',
    ],
    ['[ ] -> [ Ice ]', put(after(0), 'Gem'), '[ ] -> [ Ice Gem ]'],
    ['[ Gem ] -> [ ] (why)', (card) => cards.withMessage(card, 'a (b\n$&'), '(why)\n[ Gem ] -> [ ] message a (b $&'],
    ['[ Gem ] -> message hi', (card) => cards.withMessage(card, 'Hi'), '[ Gem ] -> message Hi'],
  ])('%s is edited', (rule, change, expected) => {
    expect(rulesOf(edited(only(rule), change)).join('\n')).toBe(expected)
  })

  test.each([
    ['[ | ] -> [ Gem | ]', 'Put an object on Before'],
    ['late [ > Gem ] -> [ ]', 'After moving, nothing has an arrow'],
    ['[ Gem Wall ] -> [ ]', 'This can never happen: "Gem" and "Wall" are on one layer'],
    ['[ Gem ] -> [ Solid ]', '"Solid" could be several objects. Put it on Before'],
    ['[ Gem ] -> [ moving Gem ]', 'Which way should "Gem" go? Give it an arrow'],
    ['[ Gone ] -> [ ]', 'There is no object "Gone". Take it off'],
    ['[ Gem no Ice ] -> [ Gem ]', 'After is the same as Before'],
  ])('%s says what is missing', (rule, fault) => {
    expect(faultOf(readCard(rule, game.names).card, game)).toContain(fault)
  })

  test('is never an error and never stops being a card, whatever is done to it', () => {
    const slot = fc
      .tuple(fc.constantFrom(before, after), fc.nat(2), fc.nat(1))
      .map(([side, ...place]) => side(...place))
    const change = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.tuple(slot, fc.constantFrom(...NAMES, 'Solid', 'Frozen')).map((each) => put(...each)),
      },
      fc.tuple(slot, fc.constantFrom('>', '^', 'no', 'moving', 'random', 'randomdir', '')).map((each) => mark(...each)),
      slot.map((at) => (card) => cards.removePiece(card, at, 0)),
      slot.map((at) => (card) => cards.removeCell(card, at.pattern, at.cell)),
      slot.map((at) => (card) => cards.addGap(card, 0, Math.min(at.cell, card.before[0].length))),
      fc.constantFrom('late', 'rigid', 'random').map((word) => (card) => cards.withWord(card, word, true)),
      fc.constantFrom('', ':)', '((', '%28 -> [', '日本').map((text) => (card) => cards.withMessage(card, text)),
      fc.constant(cards.addPattern),
    )
    const check = (changes) => {
      let state = addCard(sourceOf())
      for (const each of changes) {
        const cardNow = () => cardOf(readOutline(state.source).entries[state.at], game)
        const expected = each(cardNow())
        state = edited(state, each)
        expect(cardNow()).toEqual(expected)
        expect(errorsOf(state.source)).toEqual([])
        expect(compile(state.source).goals).toHaveLength(1)
      }
    }
    fc.assert(fc.property(fc.array(change, { minLength: 6, maxLength: 14 }), check), { seed: 1, numRuns: 100 })
  })

  test.each([
    ['[ > Player | Crate ] -> [ > Player | > Crate ]', 'When Player moves towards Crate, Crate moves forwards.'],
    [
      'late [ Player Ice ] -> [ Player ] again',
      'After moving, when Player is on Ice, Ice disappears and the rules run again.',
    ],
    ['down [ Gem | no Solid ] -> [ | Gem ]', 'When Gem is above a cell with no Solid, Gem jumps to the second cell.'],
    [
      '[ > Player | | Gem ] -> [ > Player | | > Gem ]',
      'When Player moves towards Gem 2 cells away, Gem moves forwards.',
    ],
    ['[ Gem | | | Player ] -> restart', 'When Gem is 3 cells from Player, the level restarts.'],
    ['[ Gem | ... | Player ] -> restart', 'When Gem is in line with Player, the level restarts.'],
    ['[ Gem ] [ Wall ] -> [ Gem ] [ Crate ]', 'When there is Gem, and anywhere there is Wall, Wall becomes Crate.'],
  ])('%s is read aloud', (rule, sentence) => expect(sentenceOf(readCard(rule, game.names).card)).toBe(sentence))

  test.each(['[ Gem ] -> [ Gem', '[ Gem ] Wall -> [ ]', '[ Gme ] -> [ ]', '[ Gem ] -> [ win ]'])(
    '%s is text',
    (rule) => {
      expect(cardOf(readOutline(sourceOf(rule)).entries[0], game)).toBeUndefined()
    },
  )
})

describe('arranging', () => {
  const off = (source, text) => switchRule(source, find(source, text), false, game)

  test('the first rule of a + group that is on leads it, with its "random"', () => {
    const source = sourceOf(A, `random ${B}`, `  +${C}`, `+ ${D}`)
    const once = off(source, B)
    expect(rulesOf(once)).toEqual([A, `(off: random ${B})`, '  (+random)', `  random ${C}`, `+ ${D}`])
    expect(meaningOf(off(once.source, C).source)).toBe(meaningOf(sourceOf(A, `random ${D}`)))
    expect(switchRule(once.source, once.at, true, game).source).toEqual(source)
    expect(rulesOf(deleteRule(source, 1))).toEqual([A, `  random ${C}`, `+ ${D}`])
  })

  test('a + group moves whole, is stepped over whole, and can be reordered within', () => {
    const source = sourceOf(A, B, `+ ${C}`, D)
    expect(rulesOf(moveEntry(source, 2, 0))).toEqual([B, `+ ${C}`, A, D])
    expect(rulesOf(stepEntry(source, 0, 1, () => false))).toEqual([B, `+ ${C}`, A, D])
    expect(rulesOf(stepEntry(source, 2, -1, () => false))).toEqual([A, C, `+ ${B}`, D])
    expect(rulesOf(duplicateRule(source, 1))).toEqual([A, B, `+ ${C}`, B, D])
    expect(rulesOf(joinRule(source, 1, true))).toEqual([A, `+ ${B}`, `+ ${C}`, D])
    expect(rulesOf(joinRule(source, 2, false))).toEqual([A, B, C, D])
  })

  test('a group takes any name, and splits the one around it', () => {
    const source = sourceOf('(group: Ice) (note)', A, B, C, '(end)')
    const made = makeGroup(source, 2, ' a (b))\n$& 日本 ')
    expect(compile(made.source).namedGroups.map(({ name }) => name)).toEqual(['Ice', 'a [b]] $& 日本', 'Ice'])
    expect(meaningOf(made.source)).toBe(meaningOf(source))
    expect(rulesOf(renameGroup(source, 0, "$' (x"))[0]).toBe("(group: $' [x) (note)")
    expect(rulesOf(dissolveGroup(source, 0))).toEqual(['(note)', A, B, C])
  })

  test('a group without an end takes in nothing new, and no loop is broken', () => {
    expect(rulesOf(addCard(sourceOf('(group: a)', A))).slice(0, 3)).toEqual(['(group: a)', A, '(end)'])
    expect(rulesOf(moveEntry(sourceOf(A, '(group: a)', B), 1, 0))).toEqual(['(group: a)', B, '(end)', A])
    expect(moveEntry(sourceOf('(group: a)', 'startloop', A, '(end)', B, 'endloop'), 0, 6)).toBeUndefined()
  })

  test('a group that is switched on leaves off what was off', () => {
    const source = sourceOf('(group: a)', A, `(off: ${B})`, '(end)')
    const silent = switchGroup(source, 0, false, game).source
    expect(compile(silent).rules).toEqual([])
    expect(switchGroup(silent, 0, true, game).source).toEqual(source)
  })

  const AWKWARD = [
    ...[
      '(about A)',
      `${A} (why (so))`,
      '',
      '(a comment',
      '[ Gem ] -> win',
      'that ends)',
      '',
      '(group: Loop)',
      'startloop',
    ],
    ...[B, '(between)', `+ ${C} (runs`, 'on)', 'endloop', '(end)', '(group: Talk)', '[ Gem ] -> message :) 50%28 ('],
    ...[`+ ${D}`, '(end)', '[ Player ] -> message a (b) (('],
  ]

  test('every rule comes back from off as it was, mistakes and all', () => {
    const source = sourceOf(...AWKWARD, '[ Gme ) -> ', '+ nonsense')
    const places = readOutline(source).entries.flatMap(({ type }, at) => (type === 'rule' ? [at] : []))
    expect(places).toHaveLength(8)
    const check = (first, second) => {
      const silent = first.reduce((text, at) => switchRule(text, at, false, game).source, source)
      expect(compile(silent)).toMatchObject({ mistakes: [], goals: [{ type: 'no' }], lateRules: [] })
      expect(second.reduce((text, at) => switchRule(text, at, true, game).source, silent)).toEqual(source)
    }
    const order = fc.shuffledSubarray(places, { minLength: places.length })
    fc.assert(fc.property(order, order, check), { seed: 1, numRuns: 30 })
  })

  test('moving and grouping lose no line, and keep each + group together', () => {
    const start = sourceOf(...AWKWARD)
    const wordsOf = (source) =>
      source
        .map((line) => line.replace(/^\+ /, ''))
        .filter((line) => !/^\((group:|end\))/.test(line))
        .sort()
    const groupsOf = (source) =>
      compile(source)
        .rules.flatMap(({ groups }) => groups)
        .map(({ rules }) => rules.map(({ line }) => source[line - 1].replace(/^\+ /, '')).sort())
        .sort()
    const check = (steps) => {
      let source = start
      for (const [kind, one, other] of steps) {
        const { entries } = readOutline(source)
        const places = entries.flatMap(({ type }, at) => (type === 'rule' || type === 'heading' ? [at] : []))
        const at = places[one % places.length]
        const subject = entries[at]
        const regroup = subject.type === 'rule' ? makeGroup : dissolveGroup
        const next = kind ? moveEntry(source, at, other % (entries.length + 1)) : regroup(source, at, 'New')
        source = next?.source ?? source
        if (kind && next) expect(readOutline(source).entries[next.at].type).toBe(subject.type)
        expect(wordsOf(source)).toEqual(wordsOf(start))
        expect(groupsOf(source)).toEqual(groupsOf(start))
      }
    }
    const steps = fc.array(fc.tuple(fc.nat(3), fc.nat(50), fc.nat(50)), { minLength: 4, maxLength: 10 })
    fc.assert(fc.property(steps, check), { seed: 1, numRuns: 150 })
  })
})

describe('among behaviours', () => {
  const source = tick(tick(sourceOf(), 'pushed', 'Crate'), 'ice', 'Ice')
  const compiled = compile(source)

  test('a new card goes after what starts a move, and before what follows it up', () => {
    const added = addCard(source)
    const { entries } = readOutline(added.source)
    const blocks = (part) => part.flatMap(({ block }) => block ?? [])
    expect(blocks(entries.slice(0, added.at))).toEqual(['push', 'slide'])
    expect(blocks(entries.slice(added.at))).toEqual(['going', 'ice', 'settle'])
    expect(refreshed(added.source)).toEqual(added.source)
  })

  test('a behaviour that is ticked after a card was made goes where it would have been', () => {
    const carded = sourceOf('[ > Crate | Wall ] -> [ > Crate | ]')
    const orderOf = (whole) =>
      readOutline(whole).entries.flatMap(({ block, text }) => block ?? (text?.includes('Wall') ? 'card' : []))
    for (const ticked of [
      tick(tick(carded, 'pushed', 'Crate'), 'ice', 'Ice'),
      tick(tick(carded, 'ice', 'Ice'), 'pushed', 'Crate'),
    ])
      expect(orderOf(ticked)).toEqual(['push', 'slide', 'card', 'going', 'ice', 'settle'])
  })

  test('all the groups of a mechanic are renamed and switched together', () => {
    const heading = find(source, 'group: Ice')
    const renamed = renameGroup(source, heading, 'Oil').source
    expect(compile(renamed).namedGroups.map(({ name }) => name)).toEqual(['Push', 'Oil', 'Oil'])
    expect([editedBlocks(renamed), refreshed(renamed)]).toEqual([[], renamed])
    const silent = switchGroup(source, heading, false, compiled).source
    expect(mechanicsOf(compile(silent)).map(({ rules }) => rules.length > 0)).toEqual([true, false])
    expect(switchGroup(silent, heading, true, compiled).source).toEqual(source)
  })

  test('a new part of a renamed mechanic takes its name', () => {
    const holed = tick(sourceOf(), 'hole', 'Ice')
    const renamed = renameGroup(holed, find(holed, 'group: Hole'), 'Pit').source
    expect(compile(tick(renamed, 'pushed', 'Crate')).namedGroups.map(({ name }) => name)).toEqual([
      'Push',
      'Pit',
      'Pit',
    ])
  })

  test('the palette has none of their helpers and roles', () => {
    expect(paletteNames(source, compiled)).toEqual([...NAMES.slice(1), 'Background', 'Solid'])
  })

  test('switching their group off is no edit to it, and changing a card is', () => {
    const heading = find(source, 'group: Push')
    const silent = switchGroup(source, heading, false, compiled).source
    expect(silent).not.toEqual(source)
    expect([editedBlocks(silent), refreshed(silent)]).toEqual([[], silent])
    const changed = editCard(source, heading + 1, compiled, (card) => cards.withCommand(card, 'again', true))
    expect(editedBlocks(changed.source).map(({ id }) => id)).toEqual(['push'])
  })
})
