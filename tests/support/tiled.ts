import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isBinaryFile } from '@/formats/export/bundle'
import { bundleFor } from '@/formats/export/engines'
import { importInto } from '@/formats/merge-in'
import { ruleSetsOf } from '@/kinds/grid/files/tiled/match'
import { gameOf } from '@/kinds/grid/rule-set'
import { readScene } from '@/kinds/grid/scene'
import { readInput } from '../../electron/cli/input'
import { temporaryFolder } from './fixtures'

/** A new folder with these files, of which an object is written as JSON. */
export function folderWith(files, folder = temporaryFolder()) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    const isRaw = typeof content === 'string' || content instanceof Uint8Array
    writeFileSync(join(folder, path), isRaw ? content : JSON.stringify(content))
  }
  return folder
}

export function exportMaps(project, folder) {
  const { files } = bundleFor('tiled', project)
  const entries = files.map(({ path, text }) => [path, isBinaryFile(path) ? Buffer.from(text, 'base64') : text])
  return folderWith(Object.fromEntries(entries), folder)
}

export async function importMaps(project, folder, ...names) {
  return importInto(project, await Promise.all(names.map((name) => readInput(join(folder, name), {}))))
}

export function editMap(folder, name, change, savedAs = name) {
  const map = JSON.parse(readFileSync(join(folder, name), 'utf8'))
  change(map, (key) => map.properties.find((property) => property.name === key))
  folderWith({ [savedAs]: map }, folder)
}

/** Each row of a level, with its cells' objects apart from Background. */
export function rowsOf(project, { board }) {
  const game = gameOf(ruleSetsOf(project).find(({ id }) => id === board.ruleSet))
  const { scene, faults } = readScene(game, board)
  if (faults.length > 0) throw new Error(faults[0].message)
  const names = (stack) => stack.map((object) => game.objects[object].name).filter((name) => name !== 'Background')
  const cells = scene.stacks.map((stack) => names(stack).join('+') || '.')
  return board.rows.map((_, y) => cells.slice(y * scene.width, (y + 1) * scene.width).join(' '))
}

/** Runs one of Tiled's programs, with no display and none of the user's settings. */
export function runTiled(folder, program, ...words) {
  const home = join(folder, '.home')
  mkdirSync(home, { recursive: true, mode: 0o700 })
  const folders = { HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_RUNTIME_DIR: home }
  execFileSync(program, words, {
    cwd: folder,
    env: { ...process.env, ...folders, QT_QPA_PLATFORM: 'offscreen' },
    stdio: 'pipe',
  })
}
