import type { Project } from '@/core/project/schema'
import { type ImportOptions, readSource } from '@/formats/import'
import { readText } from '../files/disk'

const BAR_WIDTH = 30
const BAR_DELAY_MILLISECONDS = 200

export interface ReadingOptions extends ImportOptions {
  readonly json?: boolean
}

export async function loadProject(file: string, options: ReadingOptions): Promise<Project> {
  const { project, isBare } = readSource(await readText(file), options)
  if (!isBare && options.metric) console.error(`${file} is a project, so each level keeps its own metric.`)
  return project
}

export function report(options: { readonly json?: boolean }, value: unknown, lines: readonly string[]): void {
  // Names come from files, and must not be able to steer the terminal.
  const forPeople = (): string => lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n')
  console.log(options.json ? JSON.stringify(value, null, 2) : forPeople())
}

export function mapWithProgress<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Result[] {
  const { stderr } = process
  let nextDraw = Date.now() + BAR_DELAY_MILLISECONDS
  const results = items.map((item, done) => {
    if (stderr.isTTY && Date.now() >= nextDraw) {
      const bar = '█'.repeat(Math.floor((done / items.length) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')
      stderr.write(`\r${bar} ${done} of ${items.length}`)
      nextDraw = Date.now() + BAR_DELAY_MILLISECONDS
    }
    return work(item)
  })
  if (stderr.isTTY) stderr.write('\r\x1b[K')
  return results
}
