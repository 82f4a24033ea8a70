import type { Problem } from '@/core/checks/problem'
import { checkProject } from '@/core/checks/project'
import type { Level, Pack, Project } from '@/core/project/schema'
import { useProject } from '../state/document'
import { proofOf, useResultsVersion } from './results'

export interface Problems {
  readonly all: readonly Problem[]
  at(place: Level | Pack): readonly Problem[]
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
  const all = checkProject(project, proofOf)
  const byPlace = new Map<Level | Pack, Problem[]>()
  for (const problem of all) {
    const place = problem.level ?? problem.pack
    byPlace.set(place, [...(byPlace.get(place) ?? []), problem])
  }
  return { all, at: (place) => byPlace.get(place) ?? NONE }
}
