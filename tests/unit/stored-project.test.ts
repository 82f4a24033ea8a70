// Version 0.1.0 wrote this project, which has a level of each of its kinds and a value in each of its fields.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkProject } from '@/core/checks/project'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import { prepareLevels } from '../support/resources'

const text = readFileSync(new URL('../fixtures/format-1/project.puzzles', import.meta.url), 'utf8')

test('a project of format 1 with every kind opens whole, and its levels prove as they did', async () => {
  const project = readProject(text)
  // Its icon moves to the library, and all the rest is written as it was.
  const [{ id, data }] = project.images
  expect(writeProject({ ...project, images: [] }).replace(`"icon": "${id}"`, `"icon": "${data}"`)).toBe(text)
  const kinds = await prepareLevels(allLevels(project), project)
  const proofs = new Map(allLevels(project).map((level) => [level, prove(level, kinds)]))
  expect([...proofs].map(([{ kind }, { type }]) => `${kind} ${type}`)).toEqual([
    ...['blocks', 'sequence', 'combination', 'timing', 'toggleSet', 'patternMatch'].map((kind) => `${kind} solved`),
    'quest external',
    'hologram unknown-kind',
    ...['tiles', 'sudoku', 'nonogram', 'fit', 'launch', 'match3', 'wordGuess', 'wordWheel', 'wordGuess'].map(
      (kind) => `${kind} solved`,
    ),
  ])
  const { problems } = checkProject(project, (level) => proofs.get(level), kinds)
  expect(problems.filter(({ isAccepted }) => !isAccepted).map(({ code }) => code)).toEqual([
    'quest-unbuildable',
    'no-coordinates',
    'merge-conflict',
  ])
})
