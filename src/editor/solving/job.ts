import { type Remote, wrap } from 'comlink'

/** A worker for one piece of work. A solver never yields, so the way to cancel it is to end the worker. */
export class Job<Api> {
  private readonly remote: Remote<Api>
  private readonly broken: Promise<never>
  private isEnded = false

  constructor(private readonly worker: Worker) {
    this.remote = wrap<Api>(worker)
    this.broken = new Promise((_, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message || 'its worker did not start'))
    })
    this.broken.catch(() => undefined)
  }

  /** Never settles once the job has been ended, since an answer can still be on its way. */
  async ask<Result>(call: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    try {
      return await Promise.race([call(this.remote), this.broken])
    } finally {
      if (this.isEnded) await new Promise(() => undefined)
    }
  }

  end(): void {
    this.isEnded = true
    this.worker.terminate()
  }
}
