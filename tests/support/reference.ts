import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

/** Public puzzles with known answers. They are not part of the project, and tests that need them skip without them. */
const DATA = process.env.PUZZLEWRIGHT_REFERENCE ?? resolve(import.meta.dirname, '../../../shared/data')

export const hasReferenceData = existsSync(DATA)
export const referencePath = (name) => join(DATA, name)
export const referenceText = (name) => readFileSync(referencePath(name), 'utf8')
export const referenceRows = (name) =>
  referenceText(name)
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
