import { type Command, Option } from 'commander'
import type { Problem } from '@/core/checks/problem'
import { writeProject } from '@/core/project/file'
import { allLevels, gameIdOf } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { acceptChanges, checkReleased, isReleaseProblem, levelIdOf } from '@/core/releases/checks'
import { addRelease, faultOfName } from '@/core/releases/edits'
import { latestIn } from '@/core/releases/store'
import { ships } from '@/core/releases/version'
import { InputError, inFile } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import { readSource } from '@/formats/import'
import { loadReaders } from '@/formats/pack-file'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import { readText, type TextFile } from '../files/disk'
import { problemAsJson, problemAsLine } from './check'
import { addDiffCommand } from './diff'
import { countDrafts } from './export-job'
import { proveAll } from './proofs'
import { rewriteProject } from './rewrite'
import { report } from './shared'

export function addReleaseCommands(program: Command): void {
  program
    .command('release')
    .description('record the levels as they ship, so that check and diff can find what changes later')
    .argument('<file>', 'a project')
    .requiredOption('--name <name>', "the release's name, such as 1.0")
    .option('--json', 'print one JSON value')
    .action(release)
  addDiffCommand(program)
  program
    .command('accept')
    .description('accept changes since the latest release, which check reports as errors')
    .argument('<file>', 'a project')
    .option('--level <ids...>', 'the levels whose change or removal is meant')
    .option('--pack <ids...>', 'the packs whose higher gate is meant')
    .addOption(new Option('--all', 'every such change').conflicts(['level', 'pack']))
    .option('--json', 'print one JSON value')
    .action(accept)
}

async function projectIn(file: string, found: TextFile | undefined): Promise<Project> {
  // Reading a file that is not there gives the usual error.
  const source = found ?? (await readText(file))
  await loadReaders(source)
  const { project, form } = readSource(source)
  if (form !== 'project') throw new InputError('Only a project can hold releases. Import this file into one.', { file })
  return { ...project, id: gameIdOf(project) }
}

async function release(file: string, options: { readonly name: string; readonly json?: boolean }): Promise<void> {
  const { project } = await rewriteProject(file, async (found) => {
    const before = await projectIn(file, found)
    const fault = faultOfName(before, options.name)
    if (fault) throw new InputError(fault, { file })
    const automatic = allLevels(before).filter((level) => ships(level) && level.parMoves === 'auto')
    const proofOf = await proveAll(before, automatic, { isBrief: true })
    const change = addRelease({ id: randomId(), name: options.name, time: Date.now() }, proofOf, kinds)
    const after = inFile(file, () => change(before))
    return { project: after, text: writeProject(after) }
  })
  const { name, time = 0 } = latestIn(project.releases) ?? {}
  const [levels, drafts] = [allLevels(project).filter(ships).length, countDrafts(project)]
  report(options, { name, date: new Date(time).toISOString(), levels, drafts }, [
    `Recorded the release "${name}" in ${file}, with ${plural(levels, 'level')}.`,
    ...(drafts > 0 ? [`Left out ${plural(drafts, 'draft')}.`] : []),
  ])
}

interface AcceptOptions {
  readonly level?: readonly string[]
  readonly pack?: readonly string[]
  readonly all?: boolean
  readonly json?: boolean
}

async function accept(file: string, options: AcceptOptions): Promise<void> {
  const { level: levels = [], pack: packs = [], all } = options
  if (!all && levels.length + packs.length === 0)
    throw new InputError('Say what to accept, with --level ID, --pack ID or --all. "check --json" gives the ids.')
  const { accepted } = await rewriteProject(file, async (found) => {
    const project = await projectIn(file, found)
    if (project.releases.length === 0)
      throw new InputError('It has no release, so there is nothing to accept.', { file })
    const problems = checkReleased(project, kinds).filter(isReleaseProblem)
    const about = (noun: string, id: string, idOf: (problem: Problem) => string | undefined): Problem[] => {
      const own = problems.filter((problem) => idOf(problem) === id)
      if (own.length === 0) throw new InputError(`No ${noun} with the id "${id}" has a change to accept.`, { file })
      return own
    }
    const named = [
      ...levels.flatMap((id) => about('level', id, levelIdOf)),
      ...packs.flatMap((id) => about('pack', id, ({ pack, level }) => (level ? undefined : pack?.id))),
    ]
    const chosen = [...new Set(all ? problems : named)].filter(({ isAccepted }) => !isAccepted)
    return { accepted: chosen, text: chosen.length > 0 ? writeProject(acceptChanges(chosen)(project)) : undefined }
  })
  report(options, { accepted: accepted.map(problemAsJson) }, [
    ...accepted.map((problem) => `Accepted the ${problemAsLine(problem)}`),
    `Accepted ${plural(accepted.length, 'change')}.`,
  ])
}
