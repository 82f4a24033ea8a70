/** Runs asynchronous jobs one at a time, in the order asked. One that fails does not hold up the next. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve()

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(work)
    this.last = result.catch(() => undefined)
    return result
  }

  /** Once every job so far has ended. */
  async settled(): Promise<void> {
    await this.last
  }
}
