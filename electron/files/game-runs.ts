import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, open, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { stripVTControlCharacters } from 'node:util'
import { Mutex } from 'async-mutex'
import { digestOf } from '@/core/hash'
import { InputError, messageOf, unlessThrown } from '@/core/text/input-error'
import type { GameEnding } from '@/host/play-contract'
import { codeOf } from './disk-fault'

const TAIL_BYTES = 4000
const TAIL_LINES = 15
const CLOSING_MILLISECONDS = 3000
const HAS_GROUPS = process.platform !== 'win32'

const START_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such program. Choose it again in the set-up.',
  EACCES: 'This is not a program that you may run.',
}

export interface Launch {
  readonly program: string
  readonly args: readonly string[]
  readonly cwd: string
  readonly variables: Readonly<Record<string, string>>
}

interface Run {
  readonly number: number
  readonly child: ChildProcess
  readonly log: string
}

const hasEnded = ({ exitCode, signalCode }: ChildProcess): boolean => exitCode !== null || signalCode !== null

/** The games that this process has started: one at a time for each project. */
export class GameRuns {
  private readonly runs = new Map<string, Run>()
  private readonly queue = new Mutex()
  private count = 0

  constructor(private readonly folder: string) {}

  start(project: string, { program, args, cwd, variables }: Launch): Promise<number> {
    return this.queue.runExclusive(async () => {
      const earlier = this.runs.get(project)
      this.runs.delete(project)
      if (earlier) await close(earlier.child)
      // A file and not a pipe, so that the game can go on printing after the editor has closed.
      const log = join(this.folder, `${digestOf(project).slice(0, 16)}.log`)
      await mkdir(this.folder, { recursive: true })
      await rm(log, { force: true }).catch(() => undefined)
      const output = await open(log, 'w')
      try {
        const env = { ...process.env, ...variables }
        const child = spawn(await insideBundle(program), args, {
          cwd,
          env,
          detached: true,
          stdio: ['ignore', output.fd, output.fd],
        })
        await once(child, 'spawn')
        child.on('error', console.error).unref()
        this.runs.set(project, { number: ++this.count, child, log })
        return this.count
      } catch (error) {
        throw new InputError(START_FAULTS[codeOf(error) ?? ''] ?? messageOf(error), { file: program })
      } finally {
        await output.close()
      }
    })
  }

  async state(project: string, number: number): Promise<'running' | 'replaced' | GameEnding> {
    const run = this.runs.get(project)
    if (run?.number !== number) return 'replaced'
    if (!hasEnded(run.child)) return 'running'
    const { exitCode, signalCode } = run.child
    return {
      code: exitCode ?? undefined,
      signal: signalCode ?? undefined,
      output: await tailOf(run.log).catch(() => ''),
    }
  }
}

/** On macOS, what the user chooses as a program is a folder. */
async function insideBundle(program: string): Promise<string> {
  const folder = join(program, 'Contents', 'MacOS')
  const [only, ...others] = /\.app\/?$/i.test(program) ? await readdir(folder).catch(() => []) : []
  return only && others.length === 0 ? join(folder, only) : program
}

/** With its group, since the program may be a script that started the game. */
async function close(child: ChildProcess): Promise<void> {
  const { pid } = child
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    if (hasEnded(child) || pid === undefined) return
    const ended = once(child, 'exit').catch(() => undefined)
    unlessThrown(() => process.kill(HAS_GROUPS ? -pid : pid, signal))
    const timer = new AbortController()
    await Promise.race([ended, delay(CLOSING_MILLISECONDS, undefined, timer).catch(() => undefined)])
    timer.abort()
  }
}

async function tailOf(path: string): Promise<string> {
  const file = await open(path)
  try {
    const position = Math.max(0, (await file.stat()).size - TAIL_BYTES)
    const { buffer, bytesRead } = await file.read(Buffer.alloc(TAIL_BYTES), 0, TAIL_BYTES, position)
    const text = stripVTControlCharacters(buffer.toString('utf8', 0, bytesRead))
    return text.trimEnd().split(/\r?\n/).slice(-TAIL_LINES).join('\n')
  } finally {
    await file.close()
  }
}
