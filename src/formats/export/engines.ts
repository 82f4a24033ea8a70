import type { Problem, ProofOf } from '@/core/checks/problem'
import { type CheckOptions, checkProject } from '@/core/checks/project'
import type { Kinds } from '@/core/kind'
import { allLevels } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { collectResources } from '@/core/resources/resolve'
import { packWriters } from '@/kinds/files'
import type { Bundle } from './bundle'
import { jsonBundle } from './game'
import { packFilesBundle } from './pack-files'
import { withTestCases } from './test-cases'
import { unityBundle, unityPackageBundle } from './unity'
import { unrealBundle } from './unreal'

export const ENGINE_TARGETS = ['json', 'unity', 'unity-package', 'unreal', 'puzzlescript', 'tiled'] as const
export type EngineTarget = (typeof ENGINE_TARGETS)[number]

const BUNDLES: Readonly<Record<EngineTarget, (project: Project, proofOf: ProofOf, prepared: Kinds) => Bundle>> = {
  json: jsonBundle,
  unity: unityBundle,
  'unity-package': unityPackageBundle,
  unreal: unrealBundle,
  puzzlescript: (project) => packFilesBundle(packWriters.puzzlescript, project),
  tiled: (project) => packFilesBundle(packWriters.tiled, project),
}

/** `prepared` is the registry of kinds, prepared for the project's levels. */
export function bundleFor(
  target: EngineTarget,
  project: Project,
  proofOf: ProofOf,
  prepared: Kinds,
  { testCases = false } = {},
): Bundle {
  const bundle = BUNDLES[target](project, proofOf, prepared)
  return testCases ? withTestCases(bundle, project, proofOf) : bundle
}

export function takesTestCases(target: string): boolean {
  return target === 'json' || target === 'unity'
}

/** The Unity package is the same for every project, and a game's source has no pars, so no error stops either. */
export function needsProofs(target: EngineTarget): boolean {
  return target !== 'unity-package' && !(target in packWriters)
}

/** The problems that stop an export, unless they are overruled. A resource that only drafts use is as a draft. */
export function errorsStopping(
  target: EngineTarget,
  project: Project,
  proofOf: ProofOf,
  prepared: Kinds,
  options?: CheckOptions,
): Problem[] {
  if (!needsProofs(target)) return []
  const finished = allLevels(project).filter(({ draft }) => !draft)
  const used = new Set(collectResources(finished, project, prepared).map(({ data }) => data))
  return checkProject(project, proofOf, prepared, options).problems.filter(
    ({ severity, resource }) => severity === 'error' && (!resource || used.has(resource.data)),
  )
}
