import { proxy, wrap } from 'comlink'
import { create } from 'zustand'
import { type Plan, planOf } from '@/core/distribution/plan'
import type { SizeResult, Trial } from '@/core/distribution/simulate'
import { messageOf } from '@/core/text/input-error'
import { kinds } from '@/kinds/rules'
import { projectOf, useDocument } from '../state/document'
import { notify } from '../state/notices'
import { isFormValid } from '../state/typed'
import type { Simulator } from './simulator.worker'

export interface Simulation {
  readonly plan: Plan
  readonly trial: Trial
  readonly results: readonly SizeResult[]
}

interface SimulationState {
  readonly trial: Trial
  readonly running?: { readonly worker: Worker; readonly done: number }
  /** The last that ran to its end. */
  readonly finished?: Simulation
}

const FRESH: SimulationState = { trial: { fewestPlayers: 2, mostPlayers: 8, games: 10_000, seed: '1' } }

export const useSimulation = create<SimulationState>(() => FRESH)

useDocument.subscribe((now, before) => {
  if (now.key === before.key) return
  cancelSimulation()
  useSimulation.setState(FRESH, true)
})

/** The range stays a range: moving one end past the other takes that along. */
export function changeTrial(fields: Partial<Trial>): void {
  const trial = { ...useSimulation.getState().trial, ...fields }
  const size = fields.fewestPlayers ?? trial.mostPlayers
  useSimulation.setState({
    trial: trial.fewestPlayers > trial.mostPlayers ? { ...trial, fewestPlayers: size, mostPlayers: size } : trial,
  })
}

export function cancelSimulation(): void {
  useSimulation.getState().running?.worker.terminate()
  useSimulation.setState({ running: undefined })
}

export function startSimulation(): void {
  if (!isFormValid()) return
  cancelSimulation()
  const { trial } = useSimulation.getState()
  const plan = planOf(projectOf(), kinds)
  const worker = new Worker(new URL('./simulator.worker.ts', import.meta.url), { type: 'module' })
  // A message can still arrive from a worker that was ended.
  const ifCurrent =
    <Value>(act: (value: Value) => void) =>
    (value: Value): void => {
      if (useSimulation.getState().running?.worker === worker) act(value)
    }
  const fail = ifCurrent((fault: unknown) => {
    cancelSimulation()
    notify(`The simulation stopped: ${messageOf(fault)}`)
  })
  const finish = ifCurrent((results: SizeResult[]) => {
    cancelSimulation()
    useSimulation.setState({ finished: { plan, trial, results } })
  })
  useSimulation.setState({ running: { worker, done: 0 } })
  worker.onerror = ({ message }) => fail(message || 'its worker did not start')
  const onProgress = ifCurrent((done: number) => useSimulation.setState({ running: { worker, done } }))
  wrap<Simulator>(worker)(plan, trial, proxy(onProgress)).then(finish, fail)
}
