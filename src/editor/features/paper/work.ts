/** Something slow, which shows its progress and can be given up. */
export interface Work {
  readonly signal: AbortSignal
  report(progress: Progress): void
}

export interface Progress {
  readonly doing: string
  /** Absent if there is no telling. */
  readonly share?: number
}
