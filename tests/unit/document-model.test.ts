import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test, vi } from 'vitest'
import { createLevel } from '@/core/project/create'
import { insertLevels, moveLevels, removeLevels, updateLevels } from '@/core/project/edits'
import { BRIDGE_NAME } from '@/host/channels'
import { fileCalls } from '@/host/contract'
import { dispatcherFor } from '@/host/dispatch'
import { kinds } from '@/kinds/rules'
import { createFileService } from '../../electron/files/service'
import { UserDataFile } from '../../electron/files/user-data'
import { keypad, pack, projectText, temporaryFolder } from '../support/fixtures'

// The editor's own document, saving and opening, on a real file, with only the page stubbed.
const folder = temporaryFolder()
const path = join(folder, 'game.puzzles')
const access = { resolve: async (file) => file, admitRecent: async (files) => files }
const dispatch = dispatcherFor(fileCalls, createFileService(access, new UserDataFile(join(folder, 'data'))))
vi.stubGlobal(BRIDGE_NAME, { call: (name, input) => (name in fileCalls ? dispatch(name, input) : { value: false }) })
vi.stubGlobal('document', {})
vi.stubGlobal('requestAnimationFrame', () => {})
vi.stubGlobal('navigator', { platform: '', userAgent: '', locks: { request() {} } })
const { closeDocument, edit, isModified, projectOf, stepBy } = await import('@/editor/document/document')
const { readAndOpen } = await import('@/editor/features/files/open')
const { save } = await import('@/editor/features/files/save')
afterAll(() => rmSync(folder, { recursive: true }))

/** The model is a list of "id=name" for each step of the history, and what the file holds. */
const shown = ({ packs }) => packs[0].levels.map(({ id, name }) => `${id}=${name}`)
const idOf = (entry) => entry.split('=')[0]
const onDisk = () => JSON.parse(readFileSync(path, 'utf8'))

function step(model, next, change) {
  edit('Edit', change)
  if (next.join() !== model.steps[model.at].join()) model.steps.splice(++model.at, Number.POSITIVE_INFINITY, next)
}

async function reopen(model) {
  closeDocument()
  await readAndOpen(path)
  Object.assign(model, { steps: [model.disk], at: 0, saved: model.disk, outside: undefined })
}

const ACTIONS = {
  add(model, levels, _, word) {
    const level = createLevel(word, kinds.get('sequence'), { name: word, board: {} })
    step(model, [...levels, `${word}=${word}`], insertLevels([level], { pack: 'p' }))
  },
  rename: (model, levels, one, word) =>
    one &&
    step(
      model,
      levels.map((each) => (each === one ? `${idOf(one)}=${word}` : each)),
      updateLevels([idOf(one)], { name: word }),
    ),
  remove: (model, levels, one) =>
    one &&
    step(
      model,
      levels.filter((each) => each !== one),
      removeLevels([idOf(one)]),
    ),
  move: (model, levels, one) =>
    one && step(model, [...levels.filter((each) => each !== one), one], moveLevels([idOf(one)], { pack: 'p' })),
  undo(model) {
    stepBy(-1)
    model.at = Math.max(0, model.at - 1)
  },
  redo(model) {
    stepBy(1)
    model.at = Math.min(model.steps.length - 1, model.at + 1)
  },
  async save(model, levels) {
    expect(await save()).toBe(true)
    Object.assign(model, { disk: levels, saved: levels, title: model.outside ?? model.title, outside: undefined })
  },
  /** Somebody else renames the project. The next save or reopening brings that in, and no undo takes it out. */
  outside(model, _levels, _one, word) {
    writeFileSync(path, JSON.stringify({ ...onDisk(), name: word }))
    model.outside = word
  },
  async reopen(model) {
    model.title = model.outside ?? model.title
    await reopen(model)
  },
}

test('random edits, undos, saves, outside changes and reopenings follow a simple model', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(9)), { maxLength: 40, size: 'max' }),
      async (actions) => {
        writeFileSync(path, projectText([pack('p', [keypad('a'), keypad('b')])]))
        const model = { disk: ['a=a', 'b=b'], title: 'Test' }
        await reopen(model)
        for (const [turn, [name, pick]] of actions.entries()) {
          const levels = model.steps[model.at]
          // A letter after the digits keeps these from being numbered names, which would follow the order.
          await ACTIONS[name](model, levels, levels[pick % levels.length], `w${turn}x`)
          const now = model.steps[model.at]
          expect([shown(projectOf()), projectOf().name]).toEqual([now, model.title])
          expect([shown(onDisk()), onDisk().name]).toEqual([model.disk, model.outside ?? model.title])
          // Edits that happen to cancel out may be marked or not.
          if (now === model.saved || now.join() !== model.saved.join()) expect(isModified()).toBe(now !== model.saved)
        }
      },
    ),
    { numRuns: 50 },
  )
})
