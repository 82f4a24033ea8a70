import type { Kinds } from '../kind'
import { createProject } from '../project/create'
import { applyDelta, type Delta, followRuns } from '../project/delta'
import { readProject } from '../project/file'
import { allLevels } from '../project/lookup'
import type { Project } from '../project/schema'
import type { Proof } from '../proof'
import { prepare } from '../resources/prepare'
import { runResources } from '../resources/resolve'
import { adoptFindings, type Findings, findingsOf, shutByFailing, unsettledIn } from '../story/analysis'
import { languagePlaces } from './languages'
import { ownerOf, type Place, type Problem } from './problem'
import type { Progress } from './progress'
import { checkProject } from './project'
import { resourcePlaces } from './resources'

export interface CheckRequest {
  /** A project file to start afresh from. */
  readonly base?: string
  readonly delta?: Delta
  /** The proofs that are new since the last request, each with its level's index among all levels. */
  readonly proofs: readonly (readonly [number, Proof])[]
  /** What is wrong with each damaged image, by id, since their data is not sent. */
  readonly imageFaults?: readonly (readonly [string, string])[]
  /** What a harder search has found since the last request. */
  readonly findings?: Findings
}

export interface CheckReply {
  readonly problems: SentProblem[]
  /** Only if the story is new since the last check. `findings` come only if they are dearer to repeat than to send. */
  readonly story?: { readonly isSettled: boolean; readonly findings?: Findings }
}

/** A few milliseconds of searching. */
const CHEAP_WORK = 100_000

/** A problem that can be sent to another thread. `place` is an index into `placesOf`. */
export type SentProblem = Omit<Problem, keyof Place> & { readonly place: number }

/** Every place that can have a problem. The project itself is first. */
export function placesOf(project: Project): Place[] {
  const { gameFlags, objects, packs } = project
  const places: Place[] = [{}, ...gameFlags.map((gameFlag) => ({ gameFlag })), ...objects.map((object) => ({ object }))]
  for (const pack of packs) {
    places.push({ pack })
    for (const level of pack.levels) places.push({ pack, level })
  }
  return places.concat(resourcePlaces(project), languagePlaces(project))
}

function storyReply(progress: Progress): CheckReply['story'] {
  const isSettled = unsettledIn(progress).length === 0
  const isDear = !isSettled || progress.effort > 1 || progress.work > CHEAP_WORK + 20 * progress.story.nodes.length
  return { isSettled, findings: isDear ? findingsOf(progress) : undefined }
}

/** A copy of the editor's project, which follows it by deltas and checks it on another thread. */
export class ProjectReplica {
  private project = createProject('', '', [])
  private proofs: (Proof | undefined)[] = []
  private progress: Progress | undefined

  constructor(private readonly kinds: Kinds) {}

  async check({ base, delta, proofs, imageFaults, findings }: CheckRequest): Promise<CheckReply> {
    if (findings) adoptFindings(findings)
    if (base !== undefined) {
      this.project = readProject(base)
      this.proofs = allLevels(this.project).map(() => undefined)
    }
    if (delta) {
      this.project = applyDelta(this.project, delta)
      const none = allLevels(this.project).map(() => undefined)
      this.proofs = delta.runs.flatMap((runs) => followRuns(runs, this.proofs, none))
    }
    for (const [index, proof] of proofs) this.proofs[index] = proof
    // A tutorial's moves are played to check them.
    const taught = allLevels(this.project).filter(({ tutorial }) => tutorial.length > 0)
    const needs = taught.map((level) => ({ ...level, resources: runResources(level, this.project, this.kinds) }))
    const kinds = await prepare(needs, this.kinds)
    const byLevel = new Map(allLevels(this.project).map((level, index) => [level, this.proofs[index]]))
    const faults = new Map(imageFaults)
    const { problems, accepted, progress } = checkProject(this.project, (level) => byLevel.get(level), kinds, {
      faultOf: ({ id }) => faults.get(id),
    })
    const story = progress.story === this.progress?.story ? undefined : storyReply(progress)
    this.progress = progress
    const numbers = new Map(placesOf(this.project).map((place, index) => [ownerOf(place), index]))
    const sent = [...problems, ...accepted].map((problem) => {
      const { code, message, subject, identity, amount, line, column, severity, isAccepted } = problem
      const place = numbers.get(ownerOf(problem)) ?? 0
      return { code, message, subject, identity, amount, line, column, severity, isAccepted, place }
    })
    return { problems: sent, story }
  }

  /** How many later levels are shut once this one has failed for good. */
  countShut(id: string): number {
    const { progress } = this
    const node = progress?.story.nodes[progress.places.findIndex(({ level }) => level?.id === id)]
    if (!progress || !node || !progress.softLocks.has(node)) return 0
    return shutByFailing(progress, node).filter(({ type }) => type === 'level').length
  }
}
