import { type Plan, planOf } from '@/core/distribution/plan'
import { defaultGames, type SizeResult, type Trial } from '@/core/distribution/simulate'
import type { Project } from '@/core/project/schema'
import { messageOf } from '@/core/text/input-error'
import { projectOf } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { projectStore } from '@/editor/document/stores'
import { isFormValid } from '@/editor/document/typed'
import { pool } from '@/editor/solving/pool'
import { kinds } from '@/kinds/rules'
import { runSimulation } from '@/workers/simulation'

export interface Simulation {
  readonly plan: Plan
  readonly trial: Trial
  readonly results: readonly SizeResult[]
}

/** What the designer has asked for. Until they give a number of games, it suits the deal. */
type Wanted = Omit<Trial, 'games' | 'deal'> & { readonly games?: number }

interface SimulationState {
  readonly trial: Wanted
  readonly running?: { readonly controller: AbortController; readonly done: number }
  /** The last that ran to its end. */
  readonly finished?: Simulation
}

export const useSimulation = projectStore<SimulationState>({
  trial: { fewestPlayers: 2, mostPlayers: 8, seed: '1' },
})

// A run ends when it leaves the store, as it does when another project opens.
useSimulation.subscribe(({ running }, before) => running || before.running?.controller.abort())

/** Moving one end of the range past the other moves that one too. */
export function changeTrial(fields: Partial<Wanted>): void {
  const trial = { ...useSimulation.getState().trial, ...fields }
  const size = fields.fewestPlayers ?? trial.mostPlayers
  useSimulation.setState({
    trial: trial.fewestPlayers > trial.mostPlayers ? { ...trial, fewestPlayers: size, mostPlayers: size } : trial,
  })
}

export function trialFor({ settings: { deal } }: Project, plan: Plan, wanted: Wanted): Trial {
  return { ...wanted, deal, games: wanted.games ?? defaultGames(plan, deal, wanted.mostPlayers) }
}

export function cancelSimulation(): void {
  useSimulation.setState({ running: undefined })
}

export async function startSimulation(): Promise<void> {
  if (!isFormValid()) return
  cancelSimulation()
  const plan = planOf(projectOf(), kinds)
  const trial = trialFor(projectOf(), plan, useSimulation.getState().trial)
  const controller = new AbortController()
  const onProgress = (done: number): void => useSimulation.setState({ running: { controller, done } })
  onProgress(0)
  try {
    const results = await runSimulation(pool, plan, trial, onProgress, controller.signal)
    useSimulation.setState({ finished: { plan, trial, results } })
  } catch (fault) {
    if (controller.signal.aborted) return
    notify(`The simulation stopped: ${messageOf(fault)}`)
  }
  cancelSimulation()
}
