import { create } from 'zustand'
import { narrowAcceptances } from '@/core/checks/accepting'
import type { Place, Problem } from '@/core/checks/problem'
import { type CheckRequest, placesOf, type SentProblem } from '@/core/checks/replica'
import { groupBy, joinLists } from '@/core/group'
import { deltaOf, followRuns } from '@/core/project/delta'
import { writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import type { Proof } from '@/core/proof'
import { withoutSpentAcceptances } from '@/core/releases/checks'
import { messageOf } from '@/core/text/input-error'
import { kinds } from '@/kinds/rules'
import { type DocumentState, projectOf, savedText, upgradeWithEdits, useDocument } from '../document/document'
import { notify } from '../document/notices'
import { imageFaults } from './image-faults'
import { isReadyToCheck, judgedProofOf } from './mechanic-uses'
import { pool } from './pool'
import { hasFinalVerdict, haveResourcesChanged, useSolverVersion } from './solver-state'
import { followStory, takeHarderFindings } from './story-search'

/** Long enough for the edit to be painted first. */
const DELAY_MILLISECONDS = 30
/** While verdicts arrive, the checks wait this many times their own duration, to leave the cores to the solver. */
const REST = 4

/** The problems of the project as it was a moment ago: the checks run in a worker, so that no edit waits for them. */
export interface Problems {
  /** What was checked. Nothing until the first check is back. */
  readonly project?: Project
  readonly all: readonly Problem[]
  readonly accepted: readonly Problem[]
  at(place: Place): readonly Problem[]
}

const NONE: readonly Problem[] = []
const UNCHECKED: Problems = { all: NONE, accepted: NONE, at: () => NONE }

export const useProblems = create<Problems>(() => UNCHECKED)

/** The worker keeps a copy of the project between checks. */
const ON_REPLICA = { priority: 'urgent', session: 'checks' } as const

let replicated: { readonly key: string; readonly project: Project; readonly lacksProof: readonly boolean[] } | undefined
let next: { readonly timer: ReturnType<typeof setTimeout>; readonly at: number } | undefined
let isChecking = false
let isStale = false
let lastMilliseconds = 0

export function connectChecks(): void {
  upgradeWithEdits((before, after) =>
    withoutSpentAcceptances(narrowAcceptances(useProblems.getState().accepted, before, after), kinds),
  )
  useDocument.subscribe((now, before) => {
    if (now.key !== before.key) useProblems.setState(UNCHECKED, true)
    // The worker holds verdicts that came from the old resources.
    if (haveResourcesChanged(projectOf(before), projectOf(now))) replicated = undefined
    if (projectOf(now) !== projectOf(before)) checkWithin(DELAY_MILLISECONDS)
  })
  useSolverVersion.subscribe(() => checkWithin(Math.max(DELAY_MILLISECONDS, lastMilliseconds * REST)))
}

export function countShut(level: Level): Promise<number> {
  return pool.run('countShut', level.id, ON_REPLICA)
}

function checkWithin(delay: number): void {
  const at = performance.now() + delay
  if (next && next.at <= at) return
  clearTimeout(next?.timer)
  next = { at, timer: setTimeout(() => void check(), delay) }
}

async function check(): Promise<void> {
  next = undefined
  isStale = isChecking
  if (isChecking) return
  isChecking = true
  const { key } = useDocument.getState()
  const [project, start] = [projectOf(), performance.now()]
  try {
    const request = nextRequest()
    const extras = { imageFaults: await imageFaults(project.images), findings: takeHarderFindings() }
    const { problems, story } = await pool.run('check', { ...request, ...extras }, ON_REPLICA)
    followStory(story, project.settings.storyEffort, () => checkWithin(0))
    // Do not time the first request, which also parses the whole project.
    lastMilliseconds = request.base === undefined ? performance.now() - start : 0
    if (useDocument.getState().key === key) useProblems.setState(problemsOf(project, problems), true)
  } catch (error) {
    replicated = undefined
    notify(`The checks stopped: ${messageOf(error)}`)
  }
  isChecking = false
  if (isStale) checkWithin(0)
}

/** The checks read no image's data, word list or quest's map, and those are large. */
function withoutBulk(project: Project): Project {
  const images = project.images.map(({ id, name }) => ({ id, name, data: '' }))
  const conflicts = project.conflicts.map((each) =>
    each.path[0] === 'images' && !each.isOrder
      ? { ...each, ours: each.ours && 'ours', theirs: each.theirs && 'theirs' }
      : each,
  )
  return { ...project, quest: undefined, wordLists: [], conflicts, images }
}

/** The file's own text needs no printing, but would bring its images along. */
function baseOf(state: DocumentState): string {
  return state.saved.images.length > 0 ? writeProject(withoutBulk(state.saved)) : savedText(state)
}

/** Builds a request with only what has changed since the last one. */
function nextRequest(): CheckRequest {
  const state = useDocument.getState()
  const [project, known] = [projectOf(state), replicated?.key === state.key ? replicated : undefined]
  const old = known?.project ?? state.saved
  const delta = deltaOf(old, withoutBulk(project))
  const all = Array<boolean>(Math.max(allLevels(old).length, allLevels(project).length)).fill(true)
  const isWanted = joinLists(delta.runs.map((runs) => followRuns(runs, known?.lacksProof ?? all, all)))
  const proofs: [number, Proof][] = []
  const lacksProof = allLevels(project).map((level, index) => {
    const proof = isWanted[index] && hasFinalVerdict(level) && judgedProofOf(level)
    if (proof) proofs.push([index, proof.type === 'solved' ? { ...proof, solution: [] } : proof])
    return isWanted[index] === true && !isReadyToCheck(level)
  })
  replicated = { key: state.key, project, lacksProof }
  return { base: known ? undefined : baseOf(state), delta, proofs }
}

/** By id, so that a level keeps its problems in the moment between an edit and its check. */
function keyOf({ level, pack, gameFlag, object, resource, language }: Place): unknown {
  if (language) return `language ${language.tag}`
  if (resource) return `${resource.type} ${resource.data.id}`
  if (level || pack) return level ? `level ${level.id}` : `pack ${pack?.id}`
  return gameFlag ?? object
}

function problemsOf(project: Project, sent: readonly SentProblem[]): Problems {
  const places = sent.length > 0 ? placesOf(project) : []
  const problems = sent.map((problem): Problem => Object.assign(problem, places[problem.place]))
  const all = problems.filter(({ isAccepted }) => !isAccepted)
  const byOwner = groupBy(all, (problem) => [keyOf(problem)])
  return {
    project,
    all,
    accepted: problems.filter(({ isAccepted }) => isAccepted),
    at: (place) => byOwner.get(keyOf(place)) ?? NONE,
  }
}
