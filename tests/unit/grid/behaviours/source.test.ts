import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { bothLines, mergeLines } from '@/core/merge/lines'
import { Random } from '@/core/random'
import { sokoban } from '@/core/rule-sets/sokoban'
import { listedObjects } from '@/kinds/grid/editing/palette-state'
import { puzzleScript } from '@/kinds/grid/files/puzzlescript/read'
import { originalSource } from '@/kinds/grid/files/puzzlescript/source'
import { compile } from '@/kinds/grid/language/compile'
import { splitGame } from '@/kinds/grid/language/levels'
import { mechanicNames } from '@/kinds/grid/language/mechanics'
import { recognise } from '@/kinds/grid/solver/sokoban/recognise'
import { tickCompleted, tickWith, withoutSpares } from '@/kinds/grid/source/behaviours/companions'
import { isSolid, setSolid, tick, tickOn, untick } from '@/kinds/grid/source/behaviours/edit'
import { goalChoices, suggestedGoal } from '@/kinds/grid/source/behaviours/goal-choices'
import { addGoal, changeGoal, goalsIn, removeGoal } from '@/kinds/grid/source/behaviours/goals'
import { addReadyMade, READY_MADE } from '@/kinds/grid/source/behaviours/pieces'
import { boxesFor, lockOn } from '@/kinds/grid/source/behaviours/roles'
import { ticksOf } from '@/kinds/grid/source/behaviours/ticks'
import { editedBlocks, refreshed, writtenAfresh } from '@/kinds/grid/source/behaviours/write'
import { addObject } from '@/kinds/grid/source/objects/add'
import { moveToLayer } from '@/kinds/grid/source/objects/layers'
import { setLook } from '@/kinds/grid/source/objects/looks'
import { renameObject } from '@/kinds/grid/source/objects/rename'
import { shapeLook } from '@/kinds/grid/source/objects/shapes'
import { keptInStep, withRemoval } from '@/kinds/grid/source/objects/ticked'
import { STARTER_SOURCE } from '@/kinds/grid/source/starter'
import { boardOf, levelOfBoard, movesOf, PLAIN, TICKS, withTicks } from '../../../support/behaviours'
import { playMoves } from '../../../support/grid'
import { hasReferenceData, referencePath, referenceText } from '../../../support/reference'

const ALL = Object.values(TICKS).flat()
const PLACED = { type: 'all', subject: 'Crate', on: 'Target' } as const
const FULL = withTicks(addGoal(PLAIN, PLACED), ALL)
const ICY = withTicks(PLAIN, [...TICKS.pushed, ...TICKS.ice])

const replaced = (source, from, to) => source.join('\n').replace(from, to).split('\n')
const ticked = (source) => ticksOf(source).map(({ behaviour, objects }) => `${behaviour} ${objects.join(' ')}`)
const listed = (source) => listedObjects(compile(source)).map((object) => compile(source).objects[object].name)
const withThing = (source, name, shape = 'diamond' as const) =>
  addObject(source, { name, look: shapeLook(shape, 'red'), layer: { below: 'Player' } })
const withPieces = (source, ...labels) =>
  labels.reduce(
    (rest, label) =>
      addReadyMade(
        rest,
        READY_MADE.find((each) => each.label === label),
      ).source,
    source,
  )

function expectSound(source) {
  expect([compile(source).mistakes, editedBlocks(source)]).toEqual([[], []])
  expect(refreshed(source).join('\n')).toBe(source.join('\n'))
}

test.each([5, 16])('a carried key is small, bright and clear of the face of a player of %i pixels', (side) => {
  const sprite = Array(side).fill('0'.repeat(side))
  const keyed = setLook(withPieces(STARTER_SOURCE, 'Key and door'), 'Player', { colours: ['#ffffff'], sprite })
  const outlined = { colours: ['#101020', '#ffcc00'], sprite: ['000', '010', '000'] }
  const source = refreshed(setLook(keyed, 'Key', outlined))
  expectSound(source)
  const badge = compile(source).objects.find(({ name }) => name === 'Carried1')
  expect([badge.colours[0], badge.sprite.length]).toEqual(['#ffcc00', side])
  expect(badge.sprite.slice(0, side * 0.4).join('')).toMatch(/^\.+$/)
})

function after(source, board, moves) {
  const level = levelOfBoard(source, board)
  return boardOf(level, playMoves(level, movesOf(moves)))
}

const isSokoban = (source) => {
  const level = levelOfBoard(source, 'P C Y')
  return recognise(level, level.start) !== undefined
}

describe('ticking', () => {
  test('writes named groups in the order of a turn, and lists no helper', () => {
    expectSound(FULL)
    expect(mechanicNames(compile(FULL)).join(', ')).toBe(
      'Push, Chain push, One-way, Pull, Tap away, Ice, Falling, Hole, Exit, Key and door, Teleport, Collect, Hazard, Crumbling floor, Switch and gate',
    )
    expect(listed(FULL)).toEqual(listed(PLAIN))
  })

  test('gives one source in any order, and unticking in any order leaves none of it', () => {
    const random = new Random('order')
    expect(addGoal(withTicks(PLAIN, random.shuffled(ALL)), PLACED)).toEqual(FULL)
    const bare = random.shuffled(ALL).reduce((rest, [behaviour, name]) => untick(rest, behaviour, name), FULL)
    expect(removeGoal(bare, goalsIn(bare)[0].line)).toEqual(PLAIN)
  })

  test('pushing alone is still Sokoban', () => {
    expect(isSokoban(addGoal(tick(PLAIN, 'pushed', 'Crate'), PLACED))).toBe(true)
    expect(isSokoban(withPieces(STARTER_SOURCE, 'Crate', 'Target'))).toBe(true)
  })

  test('moves an object on or off the layer of the player, and drops a letter that can no longer be', () => {
    const solid = setSolid(sokoban.source, 'Target', true)
    expect([isSolid(solid, 'Target'), compile(solid).names.has('@')]).toEqual([true, false])
    const icy = tick(tick(sokoban.source, 'pulled', 'Wall'), 'ice', 'Wall')
    expect([isSolid(icy, 'Wall'), ticked(icy)]).toEqual([false, ['ice Wall']])
    for (const source of [solid, icy]) expectSound(source)
  })

  test('is dropped when its object is moved to a layer on which it cannot work', () => {
    const moved = refreshed(moveToLayer(ICY, 'Ice', { with: 'Player' }))
    expect(mechanicNames(compile(moved))).toEqual(['Push'])
    expectSound(moved)
  })

  test('leaves the designer their own names', () => {
    const own = replaced(withThing(withThing(PLAIN, 'Going'), 'SlideUp'), '. = Background', '$&\nSolid = Wall or Door')
    const source = withTicks(own, [...TICKS.pushed, ...TICKS.ice])
    expectSound(source)
    expect(after(source, '. / ~ / C / P', 'u')).toBe('C / ~ / P / .')
    expect(listed(source)).toEqual(listed(own))
  })

  test('takes in what the rules of the designer move', () => {
    const own = replaced(PLAIN, 'RULES', 'RULES\n\n[ > Player ] [ Barrel ] -> [ > Player ] [ > Barrel ]')
    expect(after(withTicks(own, [...TICKS.ice, ...TICKS.hole]), 'P . B ~ O', 'r')).toBe('. P . ~ .')
  })

  test('offers only the boxes that make sense', () => {
    expect(boxesFor(ICY, 'Background')).toEqual([])
    expect(boxesFor(ICY, 'Player')).toEqual(['falls', 'leaves', 'grips'])
    expect(boxesFor(ICY, 'Ice')).toEqual(['ice', 'oneway', 'crumbling'])
    expect(boxesFor(ICY, 'Crate')).toEqual(['pushed', 'chain', 'pulled', 'falls', 'arrow', 'leaves', 'grips'])
    expect([boxesFor(FULL, 'Key'), boxesFor(FULL, 'Door')]).toEqual([['key'], []])
  })
})

describe('a game with a push rule of its own', () => {
  const pushes = (source) => source.filter((line) => line.startsWith('[ > Player |'))

  test('shows it as a tick, and keeps it when something else is ticked', () => {
    const source = tick(withThing(sokoban.source, 'Ice'), 'ice', 'Ice')
    expect(tickOn(source, 'pushed', 'Crate')).toBeDefined()
    expect(pushes(source)).toEqual(pushes(sokoban.source))
    expect(after(source, 'P C ~ .', 'r')).toBe('. P ~ C')
  })

  test('hands it to the Push group once pushing is changed', () => {
    const source = tick(withThing(sokoban.source, 'Barrel'), 'pushed', 'Barrel')
    expect([ticked(source), pushes(source).length]).toEqual([['pushed Crate', 'pushed Barrel'], 1])
    expect(isSokoban(untick(source, 'pushed', 'Barrel'))).toBe(true)
    expect(pushes(untick(sokoban.source, 'pushed', 'Crate'))).toEqual([])
  })

  test('leaves one that is part of a larger whole', () => {
    const own = replaced(sokoban.source, /\[ > Player.*/, '$&\n+ [ > Crate | Wall ] -> [ > Crate | ]')
    expect(lockOn(own, 'pushed', 'Crate').line).toBe(own.indexOf(pushes(own)[0]) + 1)
    expect(tick(own, 'pushed', 'Crate')).toEqual(own)
  })
})

test.skipIf(!hasReferenceData)(
  'published games take ticks without a new mistake, and lose them without a trace',
  () => {
    const messages = (source) => compile(source).mistakes.map(({ message }) => message.replace(/line \d+/, ''))
    for (const file of readdirSync(referencePath('puzzlescript/games'))) {
      const { source } = splitGame(referenceText(`puzzlescript/games/${file}`).split(/\r?\n/))
      const before = ['MyIce', 'MyKey', 'MyLava'].reduce((rest, name) => withThing(rest, name), source)
      const ticks = [
        ['ice', 'MyIce'],
        ['teleport', 'MyKey'],
        ['hazard', 'MyLava'],
      ] as const
      const all = withTicks(before, ticks)
      expect.soft(messages(all), file).toEqual(messages(before))
      expect
        .soft(ticks.reduce((rest, [behaviour, name]) => untick(rest, behaviour, name), all).join('\n'), file)
        .toBe(before.join('\n'))
    }
  },
)

describe('a written group', () => {
  const RULE = '[ > Player | Pushable ] -> [ > Player | > Pushable ]'
  const OWN = '[ > Player | Pushable ] -> [ Player | > Pushable ]'

  test('is left alone once edited, until it is written afresh', () => {
    const edited = tick(replaced(ICY, RULE, OWN), 'pushed', 'Barrel')
    expect(editedBlocks(edited).map(({ id }) => id)).toEqual(['push'])
    expect(after(edited, 'P B .', 'r')).toBe('P . B')
    expect(writtenAfresh(edited, ['push'])).toEqual(tick(ICY, 'pushed', 'Barrel'))
  })

  test('keeps the names that its edited rules need when its last box is unticked', () => {
    const edited = untick(replaced(ICY, '[ Sliding ] -> [ ]', '[ Sliding Slider ] -> [ Slider ]'), 'ice', 'Ice')
    expect([compile(edited).mistakes, editedBlocks(edited).length]).toEqual([[], 1])
    expect(writtenAfresh(edited, ['slide'])).toEqual(withTicks(PLAIN, TICKS.pushed))
  })

  test('keeps its new name and a rule that is switched off, as it grows', () => {
    const DEATH = 'late [ Player Deadly ] -> [ Remains Deadly ]'
    const off = replaced(
      replaced(tick(ICY, 'hazard', 'Spikes'), DEATH, `(off: ${DEATH})`),
      'group: Hazard',
      'group: Lava',
    )
    const source = tick(off, 'fragile', 'Crate')
    expectSound(source)
    expect(mechanicNames(compile(source))).toContain('Lava')
    expect(after(source, 'P C !', 'rr')).toBe('. . !P')
  })
})

describe('ticks outlast', () => {
  test('renaming any object', () => {
    const source = ['Key', 'Ice', 'Player', 'ArrowUp', 'OpenGate'].reduce(
      (rest, name) => keptInStep(rest, renameObject(rest, name, `${name}氷`)),
      FULL,
    )
    expectSound(source)
    expect(ticked(source).map((each) => each.replaceAll('氷', ''))).toEqual(ticked(FULL))
  })

  test.each(['Crate', 'Door', 'Ice', 'Target', 'OneWayUp', 'Teleport'])(
    'deleting %s, which a newcomer does not inherit',
    (name) => {
      const { source } = withRemoval(FULL, name)
      expectSound(source)
      expect(ticked(withThing(source, name))).toEqual(ticked(FULL).filter((each) => !each.split(' ').includes(name)))
    },
  )

  test('an export and an import', () => {
    const { lines } = originalSource({ id: 'a', name: 'A', source: FULL }, compile(FULL), [])
    const [{ source }] = puzzleScript.read([...lines, 'LEVELS', '.'].join('\n'), 'a').resources.ruleSets
    expect(ticked(source)).toEqual(ticked(FULL))
    expectSound(refreshed(source))
    expect(after(refreshed(source), '> .', '00')).toBe('. .')
  })

  const words = ['pushed', 'pulled', 'falls', 'ice', 'oneway', 'key', 'hole', 'teleport']
  const merges = [PLAIN, tick(ICY, 'hazard', 'Spikes')].flatMap((base, at) =>
    words.map((ours, index) => ({ base, ours, theirs: words[(index + 2 + at) % words.length] })),
  )
  test.each(merges)('a merge of $ours with $theirs, whichever side is kept', ({ base, ours, theirs }) => {
    const sides = [ours, theirs].map((word) => withTicks(base, TICKS[word]))
    const merged = mergeLines(base, sides[0], sides[1])
    for (const source of [merged.ours, merged.theirs]) expectSound(refreshed(source))
    const both = refreshed(bothLines(merged.ours, merged.theirs))
    expectSound(both)
    expect(ticked(both)).toEqual(ticked(withTicks(sides[0], TICKS[theirs])))
  })
})

describe('companions', () => {
  test.each([
    ['key', 'RedKey', ['key RedKey RedDoor']],
    ['switch', 'Plate', ['switch Plate PlateGate OpenPlateGate']],
    ['crumbling', 'Cracks', ['crumbling Cracks Hole', 'hole Hole']],
  ] as const)('are made for %s, and go with it unless a board has them', (behaviour, name, ticks) => {
    const before = withThing(STARTER_SOURCE, name)
    const { source } = tickCompleted(before, behaviour, name)
    expect(ticked(source)).toEqual(ticks)
    expectSound(source)
    const [old, unticked] = [tickOn(source, behaviour, name), untick(source, behaviour, name)]
    expect(withoutSpares(unticked, old, () => false)).toEqual(before)
    expect(withoutSpares(unticked, old, () => true)).toEqual(unticked)
  })

  test('are found by their names, and shared', () => {
    expect(ticked(tickCompleted(PLAIN, 'switch', 'Switch').source)).toEqual(['switch Switch Gate OpenGate'])
    const shared = tickWith(withTicks(PLAIN, TICKS.switch), 'switch', 'Target', 'Gate')
    expect(after(shared, 'P S Y G', 'rr')).toBe('. S YP g')
  })

  test('face four ways, as arrows or as the turned picture', () => {
    const { source, renamedTo } = tickCompleted(withThing(STARTER_SOURCE, 'Belt'), 'oneway', 'Belt')
    expect([renamedTo, ticked(source)]).toEqual(['BeltRight', ['oneway BeltUp BeltDown BeltLeft BeltRight']])
    const spriteOf = (from, name) => compile(from).objects.find((each) => each.name === name).sprite
    expect(spriteOf(source, 'BeltRight')).toEqual(shapeLook('arrowRight', 'red').sprite)
    const drawn = addObject(STARTER_SOURCE, {
      name: 'FishUp',
      look: { colours: ['red'], sprite: ['00', '..'] },
      layer: 'top',
    })
    expect(spriteOf(tickCompleted(drawn, 'arrow', 'FishUp').source, 'FishLeft')).toEqual(['0.', '0.'])
  })

  test('come with each ready-made piece, the second time too', () => {
    const labels = READY_MADE.map(({ label }) => label)
    const source = withPieces(STARTER_SOURCE, ...labels, ...labels)
    expectSound(source)
    expect(ticked(source)).toEqual(expect.arrayContaining(['key Key Door', 'key Key2 Door2', 'crumbling Cracks2 Hole']))
  })
})

describe('goals', () => {
  test('are changed in place, and those that are no sentence are kept as text', () => {
    const source = replaced(PLAIN, 'WINCONDITIONS', '$&\n  ANY player on exit (home)\nno Ghost\nall Crate')
    const [first, ...rest] = goalsIn(source)
    expect([first.sentence, ...rest.map(({ sentence, text }) => sentence ?? text)]).toEqual([
      { type: 'some', subject: 'player', on: 'exit' },
      'no Ghost',
      'all Crate',
    ])
    expect(changeGoal(source, first.line, PLACED)).toEqual(
      replaced(source, 'ANY player on exit', 'all Crate on Target'),
    )
  })

  test('never send the walls anywhere', () => {
    const pen = withThing(STARTER_SOURCE, 'Pen')
    expect(suggestedGoal(pen, 'all')).toEqual({ type: 'all', subject: 'Player', on: 'Pen' })
    expect(suggestedGoal(withThing(pen, 'Sheep'), 'all')).toEqual({ type: 'all', subject: 'Sheep', on: 'Pen' })
  })

  test('are suggested from the behaviours', () => {
    const game = withPieces(withThing(STARTER_SOURCE, 'Home'), 'Crate', 'Ice', 'Key and door', 'Arrows')
    expect((['all', 'some', 'no'] as const).map((type) => suggestedGoal(game, type))).toEqual([
      { type: 'all', subject: 'Crate', on: 'Home' },
      { type: 'some', subject: 'Player', on: 'Home' },
      { type: 'no', subject: 'Tappable' },
    ])
    expect([...goalChoices(game).keys()].join(' ')).not.toMatch(/Background|Going|Solid/)
  })
})
