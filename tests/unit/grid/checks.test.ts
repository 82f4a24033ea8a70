import { expect, test } from 'vitest'
import { acceptWarnings, reportAgain } from '@/core/checks/accepting'
import { fullNameOf } from '@/core/checks/problem'
import { checkProject } from '@/core/checks/project'
import { ProjectReplica, placesOf } from '@/core/checks/replica'
import { readProject, writeProject } from '@/core/project/file'
import { prove } from '@/core/proof'
import { bindKinds } from '@/core/resources/bind'
import { errorsStopping } from '@/formats/export/engines'
import { compile } from '@/kinds/grid/language/compile'
import { STARTER_SOURCE } from '@/kinds/grid/source/starter'
import { kinds } from '@/kinds/rules'
import { gridLevel, gridProject, OWN_SOURCE } from '../../support/grid-project'

const LEVELS = [gridLevel('a', 'own', ['PC.G']), gridLevel('b', 'own', ['PCG'])]
const PUSH = '[ > Player | Crate ] -> [ > Player | > Crate ]'
const LINE = OWN_SOURCE.split('\n').indexOf(PUSH) + 1
const BROKEN = `sparkle\n${OWN_SOURCE.replace(PUSH, '[ Playr ] -> win\n[ Crate | Crat ] -> win')}`

const proofsOf = (project) => (level) => prove(level, bindKinds(project, kinds))
const check = (project) => checkProject(project, proofsOf(project), kinds)
const problemsWith = (own) => check(gridProject(LEVELS, { own })).problems
const summary = (problem) => [problem.severity, fullNameOf(problem), problem.line, problem.column]

test('each mistake is listed once, on its rule set, and each level says only why it cannot be played', () => {
  const problems = problemsWith(BROKEN)
  expect(problems.map(summary)).toEqual([
    ['warning', 'Rule set own', 1, 1],
    ['error', 'Rule set own', LINE + 1, 3],
    ['error', 'Rule set own', LINE + 2, 11],
    ['error', 'yard › a', undefined, undefined],
    ['error', 'yard › b', undefined, undefined],
  ])
  expect(problems[1].message).toMatch(new RegExp(`^Line ${LINE + 1}, column 3: .*"Playr"`))
  expect(problems[3].message).toBe(
    `The level cannot be played, as the rule set "own" has 2 mistakes, the first on line ${LINE + 1}.`,
  )
})

test("the editor's copy finds them, at places that the editor knows", async () => {
  const project = gridProject(LEVELS, { other: OWN_SOURCE, own: BROKEN })
  const { problems: sent } = await new ProjectReplica(kinds).check({ base: writeProject(project), proofs: [] })
  expect(sent.map((problem) => summary({ ...problem, ...placesOf(project)[problem.place] }))).toEqual(
    problemsWith(BROKEN).slice(0, 3).map(summary),
  )
})

test('a rule set that only drafts use is checked, but does not stop an export', () => {
  const levels = [gridLevel('a', 'sokoban', ['P*O']), gridLevel('b', 'own', ['PCG'], {}, { draft: true })]
  const [drafted, used] = [levels, LEVELS].map((each) => gridProject(each, { own: BROKEN }))
  expect(check(drafted).problems).toHaveLength(3)
  expect([drafted, used].map((each) => errorsStopping('json', each, proofsOf(each), kinds).length)).toEqual([0, 4])
})

test('an accepted warning stays accepted when its line moves, and leaves the rule set as it was', () => {
  const project = gridProject(LEVELS, { own: `sparkle\nglitter\n${OWN_SOURCE}` })
  const accepted = readProject(writeProject(acceptWarnings([check(project).problems[0]])(project)))
  expect(accepted.ruleSets).toEqual(project.ruleSets)
  const moved = { ...accepted, ruleSets: [{ ...project.ruleSets[0], source: ['', ...project.ruleSets[0].source] }] }
  const report = check(moved)
  expect([report.accepted, report.problems]).toMatchObject([[{ line: 2 }], [{ line: 3 }]])
  expect(check(reportAgain(report.accepted[0], report.accepted)(moved)).problems).toHaveLength(2)
})

test.each([
  ['a move', OWN_SOURCE.replace('run_rules_on_level_start', ''), 'warning'],
  ['the start', OWN_SOURCE, 'error'],
])('%s that never ends is reported once, on its rule', (_, source, severity) => {
  const flicker = '[ Goal ] -> again\n[ Grass ] -> [ Grass Glow ]\n[ Sand ] -> [ Grass ]\n[ Grass Glow ] -> [ Sand ]'
  const problems = problemsWith(source.replace(PUSH, flicker).replace('[ Goal no Glow ] -> [ Goal Glow ]', ''))
  expect(problems.filter(({ message }) => message.includes('for ever'))).toMatchObject([
    { severity, line: LINE, resource: { data: { id: 'own' } }, message: expect.stringContaining('in "a" and "b"') },
  ])
})

test('a level whose rule set has no way to win is an error', () => {
  const error = { severity: 'error', code: 'unsolvable', message: expect.stringContaining('no way to win') }
  expect(problemsWith(OWN_SOURCE.replace('all Crate on Goal', ''))).toMatchObject([error, error])
})

test('levels that are typed into a rule set are warned of', () => {
  const { mistakes } = compile([...STARTER_SOURCE, 'LEVELS', '#P#'])
  const line = STARTER_SOURCE.length + 1
  expect(mistakes).toMatchObject([{ severity: 'warning', line, message: expect.stringContaining('kept in packs') }])
})
