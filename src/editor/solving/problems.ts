import { ownerOf, type Problem } from '@/core/checks/problem'
import type { Progress } from '@/core/checks/progress'
import { checkProject } from '@/core/checks/project'
import { groupBy } from '@/core/group'
import type { Project } from '@/core/project/schema'
import { kinds } from '@/kinds/rules'
import { useProject } from '../state/document'
import { proofOf, useResultsVersion } from './results'

export interface Problems {
  readonly all: readonly Problem[]
  readonly accepted: readonly Problem[]
  readonly progress: Progress
  at(owner: ReturnType<typeof ownerOf>): readonly Problem[]
}

const NONE: readonly Problem[] = []
let latest: { project: Project; version: number; problems: Problems } | undefined

/** Checked once for each state of the project, however many panes ask. */
export function useProblems(): Problems {
  const project = useProject()
  const version = useResultsVersion()
  if (latest?.project !== project || latest.version !== version)
    latest = { project, version, problems: findProblems(project) }
  return latest.problems
}

function findProblems(project: Project): Problems {
  const { problems: all, accepted, progress } = checkProject(project, proofOf, kinds)
  const byOwner = groupBy(all, (problem) => [ownerOf(problem)])
  return { all, accepted, progress, at: (owner) => byOwner.get(owner) ?? NONE }
}
