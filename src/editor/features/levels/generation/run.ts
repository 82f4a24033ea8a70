import { create } from 'zustand'
import { type Attempt, generate, type Job, levelFrom, type Placed } from '@/core/generation/batch'
import { packNameOf } from '@/core/generation/order'
import { fromTemplate } from '@/core/generation/template'
import { createPack } from '@/core/project/create'
import { allLevels } from '@/core/project/lookup'
import type { Level } from '@/core/project/schema'
import { canonicalOf } from '@/core/proof'
import { collectResources, isMissing } from '@/core/resources/resolve'
import { messageOf } from '@/core/text/input-error'
import { numberedName, plural } from '@/core/text/words'
import { currentPlace, projectOf, useDocument } from '@/editor/document/document'
import { announceLoss } from '@/editor/document/notices'
import { currentPack } from '@/editor/document/selected'
import { isFormValid } from '@/editor/document/typed'
import { currentWorkspace } from '@/editor/feature'
import { pool } from '@/editor/solving/pool'
import { haveResourcesChanged, proofOf, updateSolverState } from '@/editor/solving/solver-state'
import { loadTables } from '@/editor/solving/tables'
import { randomId } from '@/host/random-id'
import { firstKind, kinds } from '@/kinds/rules'
import { addLevels, addPacks } from '../list/actions'
import { generatorDialog } from '../state'
import { changeOrder, chooseKind, chooseResource, firstRequest, type Request, useRequest } from './order'

export type Candidate = Placed & { readonly level: Level; readonly isKept: boolean }

interface Generation {
  /** What the candidates were made for. */
  readonly request?: Request
  /** They stay when the dialog closes, until they are added or others are made. */
  readonly candidates: readonly Candidate[]
  /** How many of the requested levels have been attempted. */
  readonly progress?: { readonly done: number; readonly count: number }
  readonly running?: AbortController
  /** Why the generator stopped short. */
  readonly failure?: string
}

const fresh = (): Generation => ({ candidates: [] })

export const useGeneration = create<Generation>(fresh)

useDocument.subscribe((now, before) => {
  if (now.key === before.key && !haveResourcesChanged(projectOf(before), projectOf(now))) return
  stopGenerating()
  useGeneration.setState(fresh(), true)
  useRequest.setState(firstRequest(), true)
})

/** It starts on what the workspace edits, or else on the open level's kind, unless earlier levels are waiting. */
export function openGenerator(): void {
  const level = currentPlace()?.level ?? currentPack()?.levels.at(-1)
  const edited = currentWorkspace()?.resource?.()
  const kind = edited
    ? [...kinds.values()].find(({ generator }) => generator?.resource?.type === edited.type)
    : kinds.get(level?.kind ?? '')
  const used = collectResources(level ? [level] : [], projectOf(), kinds).filter((each) => !isMissing(each))
  const resource = edited ?? used.find(({ type }) => type === kind?.generator?.resource?.type)
  const isFree = edited || useGeneration.getState().candidates.length === 0
  const { order } = useRequest.getState()
  if (isFree && kind?.generator && resource) chooseResource(kind.id, resource.id)
  else if (isFree && kind?.generator) chooseKind(kind.id)
  else if (isFree && order.plan === undefined) chooseKind(order.kind)
  // The levels that it takes as examples may have changed.
  else changeOrder({})
  useGeneration.setState({ failure: undefined })
  generatorDialog.open({})
}

export function closeGenerator(): void {
  stopGenerating()
  generatorDialog.close()
}

export function stopGenerating(): void {
  useGeneration.getState().running?.abort()
  useGeneration.setState({ running: undefined })
}

export async function startGenerating(): Promise<void> {
  if (!isFormValid()) return
  stopGenerating()
  const request = useRequest.getState()
  const { order, template } = request
  const kind = kinds.get(order.kind) ?? firstKind
  const running = new AbortController()
  const make = (job: Job): Promise<Attempt> => pool.run('generate', job, { signal: running.signal, tables: loadTables })
  const known = allLevels(projectOf()).flatMap(
    (level) => (level.kind === kind.id && (proofOf(level)?.canonical ?? canonicalOf(level, kinds))) || [],
  )
  let done = 0
  useGeneration.setState({
    request,
    running,
    failure: undefined,
    candidates: [],
    progress: { done, count: order.count },
  })
  try {
    for await (const made of generate(order, Array(pool.size).fill(make), new Set(known))) {
      const level = made && levelFrom(made, randomId(), kind, '')
      // A proof is filed under the project's resources, which a template's is not yet among.
      if (level && !template) updateSolverState(level, { proof: made.proof })
      const progress = { done: ++done, count: order.count }
      useGeneration.setState(({ candidates }) => ({
        progress,
        candidates: level ? [...candidates, { ...made, level, isKept: true }] : candidates,
      }))
    }
  } catch (fault) {
    if (running.signal.aborted) return
    useGeneration.setState({ failure: messageOf(fault) })
  }
  stopGenerating()
}

export function setKept(which: readonly Candidate[], isKept: boolean): void {
  useGeneration.setState(({ candidates }) => ({
    candidates: candidates.map((each) => (which.includes(each) ? { ...each, isKept } : each)),
  }))
}

export function addKept(where: 'this pack' | 'a new pack'): void {
  if (where === 'a new pack' && !isFormValid()) return
  const { name } = useRequest.getState().order
  const { candidates, request = useRequest.getState() } = useGeneration.getState()
  const { order, template } = request
  // The project may have changed since the template was chosen.
  const { bringAlong, note } = (template && fromTemplate(order.kind, template.source, projectOf(), kinds)) ?? {}
  const kept = candidates.filter(({ isKept }) => isKept)
  const names = where === 'this pack' ? (currentPack()?.levels.map(({ name }) => name) ?? []) : []
  const levels = kept.map(({ level }) => {
    names.push(numberedName('Level', names))
    return { ...level, name: names.at(-1) ?? '' }
  })
  const label = `Add ${plural(levels.length, 'generated level')}`
  closeGenerator()
  if (where === 'this pack') addLevels(label, levels, bringAlong)
  else addPacks(label, [createPack(randomId(), packNameOf({ ...order, name }, projectOf(), kinds), levels)], bringAlong)
  // The next pack would otherwise get the same name.
  if (where === 'a new pack' && name) changeOrder({ name: undefined })
  if (note) announceLoss(note)
  useGeneration.setState({ candidates: [], progress: undefined })
}
