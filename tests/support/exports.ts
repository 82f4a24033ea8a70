import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { load, needsOfAll } from '@/core/load'
import { readProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import { bundleFor } from '@/formats/export/engines'
import { kinds } from '@/kinds/rules'
import { projectText } from './fixtures'

export const fromRoot = (path) => resolve(import.meta.dirname, '../..', path)
export const sample = () => readProject(readFileSync(fromRoot('resources/sample.puzzles'), 'utf8'))
const proofs = new Map()
/** Kept by content, since several tests prove the whole sample. */
export function proofOf(level) {
  const key = JSON.stringify([level.kind, level.board, level.budget])
  if (!proofs.has(key)) proofs.set(key, prove(level, kinds))
  return proofs.get(key)
}
await load(needsOfAll(allLevels(sample()), kinds, []))
export const projectOf = (packs, fields) => readProject(projectText(packs, fields))
export const bundle = (target, project) => bundleFor(target, project, proofOf)
export const textOf = ({ files }, name) => files.find(({ path }) => path === name).text

export function writeBundle({ files }, folder) {
  for (const { path, text } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
}
