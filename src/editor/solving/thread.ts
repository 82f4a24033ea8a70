import { type Remote, wrap } from 'comlink'
import type { Solver } from './solver.worker'

/** One worker and the one job that it is running. A solver never yields, so cancelling a job replaces the worker. */
export class SolverThread {
  /** The key of the puzzle being worked on. */
  key: string | undefined
  /** Jobs that this worker has finished. The more, the further its code has been optimised. */
  experience = 0
  private worker = startWorker()
  private solver = wrap<Solver>(this.worker)

  /** `onEnd` is not called for a job that was cancelled. */
  start(key: string, job: (solver: Remote<Solver>) => Promise<void>, onEnd: (fault?: unknown) => void): void {
    const { worker } = this
    const end = (fault?: unknown): void => {
      if (worker !== this.worker) return
      this.key = undefined
      this.experience++
      if (fault) this.restart()
      onEnd(fault)
    }
    this.key = key
    worker.onerror = (event) => end(new Error(event.message || 'its worker did not start'))
    job(this.solver).then(() => end(), end)
  }

  cancel(): void {
    if (this.key === undefined) return
    this.key = undefined
    this.restart()
  }

  private restart(): void {
    this.worker.terminate()
    this.experience = 0
    this.worker = startWorker()
    this.solver = wrap<Solver>(this.worker)
  }
}

export function startWorker(): Worker {
  return new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' })
}
