import { readdirSync, readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { hashText } from '@/core/hash'
import { AIMS, aimOfPull, pullOf } from '@/kinds/launch/aims'
import { boardOf, standing, storey, targetOn } from '@/kinds/launch/building'
import { launch } from '@/kinds/launch/kind'
import { filmShot } from '@/kinds/launch/physics/shot'
import { engine } from '@/kinds/shared/physics/engine'
import { directionOf } from '@/kinds/shared/physics/geometry'
import { EVERY_SORT, HUT, playShots, RECORDED_SHOTS } from '../../support/launch'

const MISS = { angle: -15, power: 1 }
const faultsOf = (...drafts) => launch.check(boardOf(drafts, 3)).map(({ message }) => message)

describe('before the engine is loaded', () => {
  test('a board can be checked, started and named', () => {
    const board = launch.blank()
    expect(launch.check(board)).toEqual([])
    expect(launch.status(board, launch.start(board, ''))).toBe('playing')
    expect(launch.parts(board).map(({ id }) => id)).toEqual(['sling', 'field', '1', '2', '3', '4'])
    expect(launch.canonical({ ...board, pieces: board.pieces.toReversed() })).toBe(launch.canonical(board))
  })

  test('overlaps are faults, but touching is not, and rocks may be heaped', () => {
    const target = targetOn(14_000, 0)
    const crate = (material, x, floor = 0) => standing('box', material, x, floor, 1000)
    expect(faultsOf(target, crate('wood', 8000), crate('stone', 9000), crate('glass', 8500, 1000))).toEqual([])
    expect(faultsOf(target, crate('rock', 8000, -300), crate('rock', 8500))).toEqual([])
    expect(faultsOf(target, standing('ramp', 'wood', 8000, 0, 2000), targetOn(7300, 1000))).toEqual([])
    expect([
      ...faultsOf(target, crate('wood', 8000), { ...crate('stone', 9100, 300), turn: 450 }),
      ...faultsOf(standing('box', 'wood', 14_000, 0, 3000), targetOn(14_000, 1000)),
      ...faultsOf(target, crate('wood', 8000, -100)),
      ...faultsOf(target, crate('wood', 15_800)),
      ...faultsOf(target, crate('wood', 3400, 1500)),
      ...faultsOf(crate('wood', 8000)),
    ]).toEqual([
      'The stone block 3 overlaps the wood block 2. Move them apart.',
      'The target 2 overlaps the wood block 1. Move them apart.',
      'The wood block 2 is in the ground. Raise it.',
      'The wood block 2 sticks out of the field. Move it in.',
      'The wood block 2 overlaps the sling. Move them apart.',
      'There is no target. Drag one in from the shelf.',
    ])
  })

  test('the pull that a hint shows makes that very aim, for every aim', () => {
    expect(AIMS.map((aim) => aimOfPull(pullOf(aim)))).toEqual(AIMS)
    expect(aimOfPull({ x: -30, y: 30 })).toEqual({ angle: 45, power: 10 })
    expect([aimOfPull({ x: -0.1, y: 0.1 }), aimOfPull({ x: 2, y: -1 })]).toEqual([undefined, undefined])
  })

  test('the series agree with sine and cosine', () => {
    for (let turn = -1800; turn <= 1800; turn += 45) {
      expect(directionOf(turn).x).toBeCloseTo(Math.cos((turn * Math.PI) / 1800), 12)
      expect(directionOf(turn).y).toBeCloseTo(Math.sin((turn * Math.PI) / 1800), 12)
    }
  })

  test('the rules use nothing whose last bit depends on the JavaScript engine', () => {
    const folder = new URL('../../../src/kinds/', import.meta.url)
    const files = readdirSync(folder, { recursive: true }).filter((name) =>
      /^(launch|rope|shared.physics).(?!view|editing).*\.ts$/.test(name),
    )
    expect(files.length).toBeGreaterThan(10)
    for (const name of files)
      expect(readFileSync(new URL(name, folder), 'utf8'), name).not.toMatch(
        /Math\.(a?sin|a?cos|a?tan|pow|hypot|exp|log|cbrt)| \*\* /,
      )
  })
})

describe('a shot', () => {
  beforeAll(() => launch.prepare())

  test('that misses costs a shot and changes nothing, and the last loses', () => {
    const state = playShots(HUT, [MISS])
    expect(state).toEqual({ shotsLeft: 2, poses: launch.start(HUT, '').poses, last: { ...MISS, steps: 28 } })
    const lost = playShots(HUT, [MISS, MISS, MISS])
    expect(launch.status(HUT, lost)).toBe('lost')
    expect(launch.apply(HUT, lost, MISS)).toEqual({ rejected: { id: 'launch.over' } })
  })

  test('wins even if it is the last', () => {
    const board = boardOf([targetOn(10_000, 0)], 1)
    expect(launch.status(board, playShots(board, [{ angle: 0, power: 5 }]))).toBe('won')
  })

  test('is rejected if malformed', () => {
    for (const move of [
      null,
      undefined,
      3,
      {},
      { angle: 1, power: 5 },
      { angle: 30, power: 11 },
      { angle: '30', power: 5 },
    ])
      expect(launch.apply(HUT, launch.start(HUT, ''), move)).toHaveProperty('rejected')
  })

  test('breaks glass, shifts wood further than stone, and leaves rock as it was', () => {
    const [glass, wood, stone, rock] = ['glass', 'wood', 'stone', 'rock'].map((material) => {
      const board = boardOf([standing('box', material, 5500, 0, 1000, 2000), targetOn(1000, 0)], 3)
      return playShots(board, [{ angle: 0, power: 1 }]).poses[0]
    })
    expect(glass).toBe(null)
    expect(wood.x).toBeGreaterThan(stone.x)
    expect(rock).toEqual({ x: 5500, y: 1000, turn: 0, damage: 0 })
  })

  test('never passes through the thinnest wall', () => {
    const board = boardOf([standing('box', 'rock', 5000, 0, 200, 8000), targetOn(8000, 0)], 3)
    for (const aim of AIMS.filter(({ angle, power }) => power > 7 && angle < 45))
      expect(
        Math.max(...filmShot(board, launch.start(board, '').poses, aim).map(({ shot }) => shot?.x ?? 0)),
      ).toBeLessThan(4900)
  })

  test('finds a heavy tower standing, unharmed by its own weight', () => {
    const floors = [0, 1, 2, 3].flatMap((floor) => storey('stone', 12_000, 1600 + floor * 1600, 1600))
    const board = boardOf([...storey('glass', 12_000, 0, 1600), ...floors, targetOn(12_000, 0)], 3)
    expect(playShots(board, [MISS]).poses).toEqual(launch.start(board, '').poses)
  })

  test('is filmed to the same end that it is played to', () => {
    for (const aim of AIMS.filter((_, index) => index % 23 === 0))
      expect(filmShot(EVERY_SORT, launch.start(EVERY_SORT, '').poses, aim).at(-1).poses).toEqual(
        playShots(EVERY_SORT, [aim]).poses,
      )
  })

  test('frees its world, and prints nothing', () => {
    const spies = [
      vi.spyOn(engine().World.prototype, 'free'),
      vi.spyOn(engine().EventQueue.prototype, 'free'),
      vi.spyOn(console, 'warn'),
    ]
    playShots(EVERY_SORT, RECORDED_SHOTS)
    expect(spies.map(({ mock }) => mock.calls.length)).toEqual([3, 3, 0])
    vi.restoreAllMocks()
  })

  // If this fails after Rapier or a constant has changed, old recordings no longer replay.
  test('leaves the very state that it always has', () => {
    const state = playShots(EVERY_SORT, RECORDED_SHOTS)
    expect(JSON.parse(JSON.stringify(state))).toEqual(state)
    expect(hashText(JSON.stringify(state))).toBe('ogyibfcqy5')
  })
})
