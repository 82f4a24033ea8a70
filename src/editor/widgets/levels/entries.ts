import type { Played } from '@/core/campaign/combine'
import { countsRun } from '@/core/campaign/counting'
import { currentVersion, type Summary, summarise } from '@/core/campaign/summary'
import { levelWorth } from '@/core/checks/worth'
import { difficultyOf, findSpikes } from '@/core/difficulty/curve'
import { groupBy, sumOf } from '@/core/group'
import { memoize } from '@/core/memo'
import { type Pars, resolvePars } from '@/core/play/stars'
import type { Level, Pack, Project } from '@/core/project/schema'
import { useProject } from '@/editor/document/document'
import { useLibrary } from '@/editor/runs/library'
import { hasAllVerdicts, proofOf, useSolverVersion } from '@/editor/solving/solver-state'
import { kinds } from '@/kinds/rules'

/** A level, as the curves, the tables and the contact sheet show it. */
export interface Entry {
  readonly level: Level
  readonly pack: Pack
  /** Its place in the pack as players count, from 1. A draft has none. */
  readonly number?: number
  readonly difficulty?: number
  readonly isSpike: boolean
  readonly measures: Readonly<Record<string, number>>
  readonly par: Pars
  /** The most that it can give. */
  readonly stars: number
  /** Of the board as it is now. */
  readonly testers?: Summary
}

/** A pack and its entries. */
export interface Chapter {
  readonly pack: Pack
  readonly entries: readonly Entry[]
  /** What the packs before it can give. */
  readonly starsBefore: number
}

type Runs = ReadonlyMap<string, readonly Played[]>

const NO_RUNS: readonly Played[] = []
const countedRuns = memoize((played: readonly Played[]) =>
  memoize(
    (counting: Parameters<typeof countsRun>[0]): Runs =>
      groupBy(played, (run) => (countsRun(counting, run) ? [run.record.level] : [])),
  ),
)

function measurePack(pack: Pack, project: Project, played: Runs): Entry[] {
  const proofs = pack.levels.map(proofOf)
  const curve = pack.levels.map((level, index) => difficultyOf(level, proofs[index]))
  const spikes = findSpikes(curve)
  let number = 0
  return pack.levels.map((level, index) => {
    const proof = proofs[index]
    const version = played.has(level.id) && currentVersion(level, kinds, project)
    const runs = played.get(level.id)?.filter(({ edition }) => edition === version)
    return {
      level,
      pack,
      number: level.draft ? undefined : ++number,
      difficulty: curve[index],
      isSpike: spikes.has(index),
      measures: proof?.insight?.measures ?? (proof?.type === 'solved' ? { Inputs: proof.moves } : {}),
      par: resolvePars(level, proof, project.settings),
      stars: levelWorth(level, proof, project.settings),
      testers: runs?.length ? summarise(runs) : undefined,
    }
  })
}

// By id and not by pack, since the history keeps old packs alive and would keep their entries with them.
let known = new Map<string, { readonly from: readonly unknown[]; readonly entries: readonly Entry[] }>()
let latest: { readonly from: readonly unknown[]; readonly chapters: readonly Chapter[] } | undefined

const isSame = (left: readonly unknown[], right: readonly unknown[]): boolean =>
  left.length === right.length && left.every((each, at) => each === right[at])

/** The same list until something that it shows changes. A proven pack is measured again only when it is edited. */
export function chaptersOf(project: Project): readonly Chapter[] {
  const { played = NO_RUNS, counting } = useLibrary.getState()
  const [runs, version] = [countedRuns(played)(counting), useSolverVersion.getState()]
  if (latest && isSame(latest.from, [project, runs, version])) return latest.chapters
  const before = known
  known = new Map()
  let stars = 0
  const chapters = project.packs.map((pack): Chapter => {
    const from = [
      pack,
      project.settings,
      runs,
      ...(hasAllVerdicts(pack) ? [] : [project.ruleSets, project.wordLists, version]),
    ]
    const old = before.get(pack.id)
    const entries = old && isSame(old.from, from) ? old.entries : measurePack(pack, project, runs)
    known.set(pack.id, { from, entries })
    const starsBefore = stars
    stars += starsIn(entries)
    return { pack, entries, starsBefore }
  })
  latest = { from: [project, runs, version], chapters }
  return chapters
}

const starsIn = memoize((entries: readonly Entry[]) => sumOf(entries.map(({ stars }) => stars)))

export function useChapters(): readonly Chapter[] {
  useSolverVersion()
  useLibrary()
  return chaptersOf(useProject())
}
