const BASE_STEPS = 2_000_000
const STEPS_FOR_EACH_VALUE = 25
/** Making or writing this many characters or items counts as one step. */
const ITEMS_TO_A_STEP = 8
const MOST_ITEMS_AT_ONCE = 16_000_000
const MOST_PIECES = 8_000_000
const MOST_WRITTEN = 256 * 2 ** 20

const RUNAWAY = 'The template was stopped here, as it does far more work than this project needs. Look at its loops.'

function sizeOf(value: unknown): number {
  // A board's rows are text that a template may take letter by letter. An image's text is not.
  if (typeof value === 'string') return 1 + Math.min(value.length, 1000) + value.length / 100
  if (typeof value !== 'object' || value === null) return 1
  let size = 1
  for (const item of Array.isArray(value) ? value : Object.values(value)) size += sizeOf(item)
  return size
}

/** Counted in work and not in time, so that a template that passes on one machine passes on all. */
export class Budget {
  spent = 0
  private written = 0
  private readonly limit: number

  constructor(data: unknown) {
    this.limit = BASE_STEPS + STEPS_FOR_EACH_VALUE * sizeOf(data)
  }

  step(count = 1): void {
    this.spent += count
    if (this.spent > this.limit) throw new Error(RUNAWAY)
  }

  /** Before a list or a text is made. */
  allocate(items: number): void {
    if (items > MOST_ITEMS_AT_ONCE) throw new Error(RUNAWAY)
    if (items > 0) this.step(items / ITEMS_TO_A_STEP)
  }

  /** `pieces` is how many the file holds in memory so far. */
  write(characters: number, pieces: number): void {
    if (pieces > MOST_PIECES)
      throw new Error('The template was stopped here, as one file has too many values. Write a file for each pack.')
    this.written += characters
    if (this.written > MOST_WRITTEN)
      throw new Error(`The template was stopped here, as it writes more than ${MOST_WRITTEN / 2 ** 20} MB.`)
    this.step(characters / ITEMS_TO_A_STEP)
  }
}
