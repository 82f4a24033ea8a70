import { describe, expect, test } from 'vitest'
import { inEnglish } from '@/core/messages/phrasebook'
import { sokoban } from '@/core/rule-sets/sokoban'
import { controlsOf } from '@/kinds/grid/controls'
import { compile } from '@/kinds/grid/language/compile'
import { catalogue } from '@/kinds/grid/messages'
import { gestureFor, partsOf } from '@/kinds/grid/pointing'
import { spritePixelsOf } from '@/kinds/grid/sprite-pixels'
import { cameraFor } from '@/kinds/grid/view/camera'
import { describeChange, describeSurroundings } from '@/kinds/grid/view/describe'
import { framesOf, shotOf } from '@/kinds/grid/view/frames'
import { atlasOf } from '@/kinds/grid/view/tiles'
import { levelOfRows, playMoves } from '../../support/grid'

const gameWith = (prelude = '', rules = '') =>
  compile(
    `${prelude}\n${sokoban.source.join('\n').replace('noaction', '').replace('\nRULES', `\nRULES\n${rules}`)}`.split(
      '\n',
    ),
  )
const RIGHT = { input: 'right' }

describe('tiles', () => {
  const game = compile(
    `OBJECTS\n\nBackground\n#00f\n\nPlayer\n#ff0000 #00ff0080\n0.\n.1\n\nDot\nwhite\n...\n.0.\n...\n
LEGEND\nSOUNDS\nCOLLISIONLAYERS\nBackground\nPlayer, Dot\nRULES\nWINCONDITIONS`.split('\n'),
  )
  const bytes = (stack, pixels) => [...new Uint8Array(atlasOf(game, pixels)(stack).buffer)]

  test('lay sprites over each other, with their alpha', () => {
    expect(bytes([0, 1], 2)).toEqual([255, 0, 0, 255, 0, 0, 255, 255, 0, 0, 255, 255, 0, 128, 127, 255])
    expect(bytes([1], 2).slice(4, 8)).toEqual([0, 0, 0, 0])
  })

  test('are sharp for sprites of mixed sizes, and averaged when smaller', () => {
    expect(spritePixelsOf(game)).toBe(6)
    expect(bytes([0, 1], 1)).toEqual([64, 32, 159, 255])
  })
})

describe('the camera', () => {
  const view = (prelude, board, focus, more = {}) =>
    Object.values(
      cameraFor(gameWith(prelude), { board, room: { width: 360, height: 400 }, pixelRatio: 2, focus, ...more }).view,
    )
  const LARGE = { width: 50, height: 40 }

  test('shows all of a board that is legible, and follows the player on one that is not', () => {
    expect(view('', { width: 12, height: 9 }, { x: 11, y: 8 })).toEqual([0, 0, 12, 9])
    expect(view('', LARGE, { x: 20, y: 20 })).toEqual([14, 13, 13, 14])
    expect(view('', LARGE, { x: 20, y: 20 }, { room: { width: 150, height: 100 } })).toEqual([0, 0, 50, 40])
    expect(view('', LARGE, { x: 49, y: 0 })).toEqual([37, 0, 13, 14])
    expect(view('', LARGE, { x: 20, y: 20 }, { isZoomedOut: true })).toEqual([0, 0, 50, 40])
  })

  test('keeps to the screens of a game that has them, even when zoomed out', () => {
    expect(view('flickscreen 12x10', LARGE, { x: 23, y: 10 }, { isZoomedOut: true })).toEqual([12, 10, 12, 10])
    expect(view('flickscreen 12x10', LARGE, { x: 49, y: 9 })).toEqual([48, 0, 2, 10])
    expect(view('zoomscreen 9x7', LARGE, { x: 20, y: 1 })).toEqual([16, 0, 9, 7])
    expect(view('flickscreen 25x40', LARGE, { x: 25, y: 20 })).toEqual([25, 13, 13, 14])
  })
})

describe('a move', () => {
  const ROLL = 'right [ stationary Crate | no Wall ] -> [ > Crate | ] again'
  const framesFor = (prelude, length) => {
    const level = levelOfRows(gameWith(prelude, ROLL), [`P.*${'.'.repeat(length)}#O`])
    return framesOf(level.game, level.start, level.turnsOf(level.start, RIGHT, 1000))
  }
  const timeOf = (frames) => frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0)

  test('plays its turns at the interval of its game, and a long chain stays short', () => {
    expect(framesFor('again_interval 0.2', 3).map(({ milliseconds }) => milliseconds)).toEqual([90, 200, 200, 200])
    expect(framesFor('again_interval 0', 3)).toHaveLength(1)
    for (const length of [20, 240]) expect(timeOf(framesFor('again_interval 5', length))).toBeLessThan(1600)
  })

  test('slides what moves, and what a rule carries along', () => {
    const level = levelOfRows(gameWith('', '[ > Player Target | ] -> [ > Player | Target ]'), ['+*..'])
    const [frame] = framesOf(level.game, level.start, level.turnsOf(level.start, RIGHT, 10))
    const { scene, sprites } = shotOf(level, frame)
    const named = sprites.map(({ object, from, to }) => `${level.game.objects[object].name} ${from.x} ${to.x}`)
    expect(named.sort()).toEqual(['Crate 1 2', 'Player 0 1', 'Target 0 1'])
    expect(scene.stacks.flat()).toEqual([0, 0, 0, 0])
  })

  test('is told in words', () => {
    const level = levelOfRows(gameWith(), ['P*O', '.#.'])
    const after = level.sceneOf(playMoves(level, 'r'))
    expect(inEnglish(describeChange(level.game, level.scene, after), { catalogue })).toBe(
      'Crate moved to column 3, row 1.',
    )
    expect(inEnglish(describeSurroundings(level.game, after), { catalogue })).toBe(
      'Player at column 2, row 1. Next to it, up: the edge, down: Wall, left: Background, right: Crate on Target.',
    )
  })
})

test('what the rules say before the first move is kept', () => {
  const game = gameWith('run_rules_on_level_start', '[ Player ] -> message Ahoy')
  expect(levelOfRows(game, ['P*O']).messages).toEqual(['Ahoy'])
})

test('an action is used only where a rule looks for it', () => {
  const actionOf = (...source) => controlsOf(gameWith(...source)).action
  const rule = '[ action Player ] -> [ Player Target ]'
  expect([actionOf(), actionOf('', rule), actionOf('noaction', rule)]).toEqual(['idle', 'used', undefined])
})

test.each([
  ['', RIGHT, 'player'],
  ['', { input: 'action' }, 'action'],
  ['realtime_interval 1', { input: 'wait' }, 'wait'],
  ['mouse_left Target', { input: 'tap', x: 3, y: 0 }, '3,0'],
  ['swipe_piece', { ...RIGHT, x: 0, y: 0 }, '0,0'],
])('under "%s" the gesture of %o points at a part', (prelude, move, part) => {
  const level = levelOfRows(gameWith(prelude), ['P*O.'])
  expect(gestureFor(level, level.start, move).part).toBe(part)
  expect(partsOf(level.game, { rows: ['P*O.'] }).map(({ id }) => id)).toContain(part)
})
