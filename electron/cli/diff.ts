import type { Command } from 'commander'
import { compact } from '@/core/group'
import type { Pars } from '@/core/play/stars'
import type { Project } from '@/core/project/schema'
import { compare, type LevelDifference, type Placed } from '@/core/releases/compare'
import { describeChange, describePackChange, idAsStored, NO_CHANGES, rowsOf, summarise } from '@/core/releases/describe'
import { findRelease } from '@/core/releases/edits'
import { describePars, needsProof, parsOf } from '@/core/releases/pars'
import { releasesIn } from '@/core/releases/store'
import { everyLevel, type Version, versionOfProject, versionOfRelease } from '@/core/releases/version'
import type { VersionLevel } from '@/core/releases/version-level'
import { InputError } from '@/core/text/input-error'
import { listNames } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { solveAll } from './proofs'
import { FILE, readingCommand } from './reading-command'
import { loadProject, type ReadingOptions, report } from './shared'

export function addDiffCommand(program: Command): void {
  readingCommand(program, 'diff', 'say what changed, level by level, between two files or since a release')
    .argument('<old>', FILE)
    .argument('[new]', 'the later file')
    .option('--since <name>', 'compare one project with one of its releases')
    .action(diff)
}

function releasedVersion(project: Project, name: string, file: string): Version {
  const release = findRelease(project, name)
  const version = release && versionOfRelease(release, project, kinds)
  if (version) return version
  if (release) throw new InputError(`The release "${release.name}" is damaged in the file.`, { file })
  const names = releasesIn(project.releases).map((each) => `"${each.name}"`)
  const advice = names.length > 0 ? `It has ${listNames(names.reverse())}.` : 'Make one with "puzzlewright release".'
  throw new InputError(`There is no release "${name}". ${advice}`, { file })
}

/** Solves only the levels that are listed. */
async function parsIn(
  project: Project,
  places: readonly (Placed<VersionLevel> | undefined)[],
): Promise<(Pars | undefined)[]> {
  const unsolved = places.flatMap((place) => (place && needsProof(place.level) ? place.level.level : []))
  const solved = await solveAll(project, unsolved, { isBrief: true })
  const proofs = new Map(unsolved.map((level, at) => [level, solved[at]]))
  return places.map((place) => place && parsOf(place.level, proofs.get(place.level.level)))
}

function lineOf(difference: LevelDifference, before: Pars | undefined, after: Pars | undefined): string {
  const [was, is] = [before, after].map((pars) => pars && describePars(pars))
  const par = was && is && was !== is && `par was ${was}, and is ${is}`
  const changes = difference.changes.filter((change) => change !== 'stars' || !par)
  const parts = compact([...changes.map((change) => describeChange(difference, change)), par])
  return `${(difference.after ?? difference.before)?.pack.name} › ${difference.name}: ${parts.join('; ')}`
}

async function diff(
  first: string,
  second: string | undefined,
  options: ReadingOptions & { readonly since?: string },
): Promise<void> {
  const { since } = options
  if ((second === undefined) === (since === undefined))
    throw new InputError('Give two files, or one project and --since with the name of a release.')
  const older = await loadProject(first, options)
  const newer = second === undefined ? older : await loadProject(second, options)
  const comparison =
    since === undefined
      ? compare(versionOfProject(older, kinds, everyLevel), versionOfProject(newer, kinds, everyLevel))
      : compare(releasedVersion(older, since, first), versionOfProject(newer, kinds))
  const { levels, packs } = comparison
  const mayAlterPar = ({ changes, before, after }: LevelDifference): boolean =>
    Boolean(before && after) && changes.some((change) => ['board', 'rules', 'stars'].includes(change))
  const were = await parsIn(
    older,
    levels.map((each) => (mayAlterPar(each) ? each.before : undefined)),
  )
  const are = await parsIn(
    newer,
    levels.map((each) => (mayAlterPar(each) ? each.after : undefined)),
  )
  const json = {
    changes: levels.flatMap((difference, at) =>
      rowsOf(difference).map((row) => ({ ...row, par: were[at] && { before: were[at], after: are[at] } })),
    ),
    packs: packs.map(({ id, name, change, before, after }) => ({
      pack: idAsStored(id),
      name,
      change,
      gate: change === 'gate' ? { before: before?.gate, after: after?.gate } : undefined,
    })),
  }
  report(options, json, [
    ...packs.map((pack) => `${pack.name}: the pack ${pack.change === 'gate' ? '' : 'was '}${describePackChange(pack)}`),
    ...levels.map((difference, at) => lineOf(difference, were[at], are[at])),
    `${summarise(comparison) || NO_CHANGES}.`,
  ])
}
