import { createElement as h } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { moveLooks } from '@/core/art/moving'
import { cascade, inheritedSkin, narrowSkin } from '@/core/art/skin'
import { updateLevels } from '@/core/project/edits'
import { readProject } from '@/core/project/file'
import { findLevel } from '@/core/project/lookup'
import { removeValue, renameValue, setValues } from '@/kinds/combination/edits'
import { PRESETS } from '@/kinds/combination/presets'
import { coloursOf } from '@/kinds/fit/colours'
import { patternOf } from '@/kinds/fit/slots'
import { CLEARS_COLUMN, CLEARS_ROW, RAINBOW } from '@/kinds/match3/state'
import { Grid } from '@/kinds/pattern-match/view/Grid'
import { kinds } from '@/kinds/rules'
import { cellsIn, posed, posesFor, shapeOf } from '@/kinds/shared/polyomino/shape'
import { Pad } from '@/kinds/timing/view/Pad'
import { addSwitch, removeSwitch, renameSwitch } from '@/kinds/toggle-set/edits'
import { kindViews } from '@/kinds/views'
import { TileRow } from '@/kinds/word-guess/view/Tiles'
import { Slots } from '@/kinds/word-wheel/view/Slots'
import { Wheel } from '@/kinds/word-wheel/view/Wheel'
import { ImagesProvider, shownImage } from '@/ui/art/images'
import { SkinContext } from '@/ui/skin/looks'
import { pack, projectText } from '../support/fixtures'
import { SKINNED_BOARDS } from '../support/skins'

const ART = { id: 'art', name: 'Art', data: 'data:image/png;base64,AAAA', width: 40, height: 30, pixelArt: false }
const COLOUR = '#123457'

const draw = (skin, ...views) =>
  renderToStaticMarkup(
    h(
      ImagesProvider,
      { images: [ART], find: ([art], id) => id === 'art' && art },
      h(SkinContext, { value: skin }, ...views),
    ),
  )

/** A later position, with what the start lacks. */
const LATER = {
  match3: (start) => ({
    ...start,
    gems: start.gems
      .with(1, RAINBOW)
      .with(2, 1 | CLEARS_ROW)
      .with(3, 2 | CLEARS_COLUMN),
  }),
  launch: (start) => ({ ...start, poses: start.poses.map((pose) => ({ ...pose, damage: 5000 })) }),
  toggleSet: (start) => ({ ...start, positions: [1, 1, 1] }),
  nonogram: () => SKINNED_BOARDS.nonogram.picture,
}
const LIT = { patternMatch: (board) => h(Grid, { board, lit: 0 }), timing: () => h(Pad, { isLit: true }) }

/** Their play views listen to the window, so their parts are drawn instead. */
const WORD_GAMES = {
  wordGuess: [h(TileRow, { index: 0, length: 4, row: { word: 'BAIT', marks: ['right', 'elsewhere', 'absent'] } })],
  wordWheel: [
    h(Wheel, { letters: ['A'], places: [{ x: 0, y: 0 }], picked: [] }),
    h(Slots, { words: ['A'], found: [0] }),
  ],
}

function inPlay(id, board) {
  if (WORD_GAMES[id]) return WORD_GAMES[id]
  const start = kinds.get(id).start(board, 'seed')
  const play = (state) => h(kindViews.get(id).Play, { board, state, resources: {}, isOver: false, now: () => 0 })
  return [play(start), LATER[id] && play(LATER[id](start)), LIT[id]?.(board)]
}

describe.each(Object.keys(SKINNED_BOARDS))('%s', (id) => {
  const board = kinds.get(id).board.parse(SKINNED_BOARDS[id])
  const slots = kinds.get(id).slots(board)

  test('play draws each image and colour that a slot takes, from the skin that a build ships', () => {
    const missing = slots.flatMap(({ key, takes }) => {
      const shows = (look, text) => draw(narrowSkin({ [key]: look }, slots), ...inPlay(id, board)).includes(text)
      return [
        takes.includes('image') && !shows({ image: 'art' }, shownImage(ART).url) && `${key}: image`,
        takes.includes('colour') && !shows({ colour: COLOUR }, COLOUR) && `${key}: colour`,
      ].filter(Boolean)
    })
    expect(missing).toEqual([])
  })

  test('its thumbnail is skinned, and a missing image leaves all as it was', () => {
    const everywhere = (look) => Object.fromEntries(slots.map(({ key }) => [key, look]))
    const picture = h(kindViews.get(id).Picture, { board, resources: {} })
    expect(draw(everywhere({ colour: COLOUR }), picture)).toContain(COLOUR)
    expect(draw(everywhere({ image: 'art' }), picture)).toContain(shownImage(ART).url)
    expect(draw(everywhere({ image: 'gone' }), picture)).toBe(draw({}, picture))
  })

  test('whatever takes a dropped image is one of its slots', () => {
    const marked = [...draw({}, ...inPlay(id, board)).matchAll(/data-slot="(.*?)"/g)].map(([, key]) => key)
    expect(marked.length).toBeGreaterThan(0)
    expect(slots.map(({ key }) => key)).toEqual(expect.arrayContaining(marked))
  })
})

test.each(['blank-first', 'blank-last'])(
  'solved tiles with the goal %s leave each part of the picture where it lies',
  (goal) => {
    const tiles = goal === 'blank-first' ? [0, 1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 0]
    const picture = h(kindViews.get('tiles').Picture, { board: { width: 3, height: 2, tiles, goal } })
    const shifts = [
      ...draw({ 'tiles/picture': { image: 'art' } }, picture).matchAll(
        /<g transform="translate\((.*?)\)"><rect [^>]*translate\((.*?)\)/g,
      ),
    ]
    expect(shifts).toHaveLength(5)
    for (const [, there, back] of shifts) expect(back.replaceAll('-', '')).toBe(there)
  },
)

test('a fit piece has one slot however it lies, and its image is turned to match', () => {
  const shape = shapeOf(cellsIn(['#.', '#.', '##']))
  for (const lying of posesFor({ rotate: true, flip: true }).map((pose) => posed(shape, pose))) {
    const { key, upright, pose } = patternOf(lying)
    expect([key, posed(upright, pose).key]).toEqual(['fit/3x2-111-100', lying.key])
  }
})

test('fit pieces that touch differ in colour, and up to 36 all differ', () => {
  const strips = (length, height) => ({
    rows: Array(height).fill('#'.repeat(length)),
    pieces: Array.from({ length: length * height }, (_, at) => ({
      rows: ['#'],
      at: { x: at % length, y: Math.floor(at / length) },
    })),
  })
  expect(new Set(coloursOf(strips(12, 3))).size).toBe(36)
  // Pieces 0 and 36 would share a colour, so they are put side by side.
  const board = strips(12, 6)
  board.pieces = board.pieces.with(1, board.pieces[36]).with(36, board.pieces[1])
  const colourAt = new Map(board.pieces.map(({ at }, piece) => [`${at.x} ${at.y}`, coloursOf(board)[piece]]))
  for (const { at } of board.pieces)
    for (const beside of [`${at.x + 1} ${at.y}`, `${at.x} ${at.y + 1}`])
      expect(colourAt.get(beside)).not.toBe(colourAt.get(`${at.x} ${at.y}`))
})

describe('looks of things that a designer names', () => {
  const [RED, BLUE] = [{ colour: '#f00' }, { colour: '#00f' }]
  const [SUN, SOL, MOON] = ['sun', 'sol', 'moon'].map((name) => `combination/value/${name}`)
  const dials = (id, ...values) => ({
    id,
    name: id,
    kind: 'combination',
    board: { dials: values.map((each) => ({ values: each })), solution: [] },
  })
  const projectWith = (skin, ...levels) => readProject(projectText([pack('p', levels)], { skin }))
  const looksOf = (project, id) => {
    const { level } = findLevel(project, id)
    return cascade(inheritedSkin(project, level), level.skin)
  }
  const edited = (project, change) => {
    const { level } = findLevel(project, 'a')
    const { board, slots = [] } = change(level.board)
    return moveLooks(project, updateLevels(['a'], { board })(project), 'a', kinds.get(level.kind), slots)
  }
  const toSol = (board) => renameValue(board, 0, 0, 'Sol')

  test('a renamed value takes its look along', () => {
    expect(edited(projectWith({ [SUN]: RED }, dials('a', ['Sun'])), toSol).skin).toEqual({ [SOL]: RED })
    expect(
      edited(projectWith({ [SUN]: RED }, dials('a', ['Sun'])), (board) => renameValue(board, 0, 0, 'SUN')).skin,
    ).toEqual({ [SUN]: RED })
  })

  test('other dials and levels stay as they look', () => {
    const project = edited(projectWith({ [SUN]: RED }, dials('a', ['Sun']), dials('b', ['Sun', 'Sol'])), toSol)
    expect([looksOf(project, 'a')[SOL], looksOf(project, 'b')]).toEqual([RED, { [SUN]: RED }])
    const joined = edited(projectWith({ [SUN]: RED, [SOL]: BLUE }, dials('a', ['Sun'], ['Sol', 'Sun'])), toSol)
    expect(looksOf(joined, 'a')).toEqual({ [SUN]: RED, [SOL]: BLUE })
  })

  test('a removed value loses its look, but trying a preset keeps it', () => {
    const project = projectWith({ [SUN]: RED, [MOON]: BLUE }, dials('a', ['Sun', 'Moon']))
    expect(edited(project, (board) => removeValue(board, 0, 0)).skin).toEqual({ [MOON]: BLUE })
    expect(edited(project, (board) => setValues(board, [0], PRESETS.Digits, '')).skin).toEqual(project.skin)
  })

  test('a switch takes both its looks along, and a new one of the same name inherits nothing', () => {
    const panel = { id: 'a', name: 'a', kind: 'toggleSet', board: { toggles: ['A.S1', 'A.S2'], solution: [] } }
    const project = projectWith({ 'toggleSet/on/a.s2': RED, 'toggleSet/off/a.s2': BLUE }, panel)
    expect(edited(project, (board) => renameSwitch(board, 1, 'A.Fan')).skin).toEqual({
      'toggleSet/on/a.fan': RED,
      'toggleSet/off/a.fan': BLUE,
    })
    const again = edited(
      edited(project, (board) => removeSwitch(board, 1)),
      addSwitch,
    )
    expect([findLevel(again, 'a').level.board.toggles, looksOf(again, 'a')]).toEqual([['A.S1', 'A.S2'], {}])
  })
})
