import { InputError } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import type { GameCommand } from './play-contract'

export const LEVEL_VARIABLE = 'PUZZLEWRIGHT_LEVEL'
const NAMES = ['level', 'folder', 'project'] as const
export type Placeholders = Readonly<Record<(typeof NAMES)[number], string>>

const PLACEHOLDER = /\{(\w+)\}/g
const BATCH_FILE = /\.(bat|cmd)[. ]*$/i
const SHELL = /^(cmd|powershell|pwsh|wsl|(ba|da|z|k|c|tc|fi|a)?sh)(\.exe)?$/i
/** After these, an interpreter runs the next argument as code. */
const RUNS_CODE = /^(-[ce]|--eval|--command)$/i

const namesIn = (argument: string): string[] => [...argument.matchAll(PLACEHOLDER)].map(([, name = '']) => name)

/** Why the command could let a level's id be run as code, or cannot work. */
export function commandFault({ program, args }: Pick<GameCommand, 'program' | 'args'>): string | undefined {
  if (BATCH_FILE.test(program))
    return "Windows runs a batch file through a shell, which could take a level's id for a command. Choose the program that the file starts."
  const unknown = args.flatMap(namesIn).find((name) => !NAMES.some((known) => known === name))
  if (unknown) return `There is no {${unknown}}. You can use {level}, {folder} and {project}.`
  const isShell = [program, ...args].some((each) => SHELL.test(fileName(each)))
  const isCode = (argument: string, at: number): boolean =>
    namesIn(argument).length > 0 && (isShell || RUNS_CODE.test(args[at - 1] ?? ''))
  return args.some(isCode)
    ? `A shell or an interpreter could run what is filled in here. Choose the script itself as the program, or read the id from the variable ${LEVEL_VARIABLE}.`
    : undefined
}

/** Each argument stays one argument, whatever is filled into it. */
export function fillArguments(args: readonly string[], values: Placeholders): string[] {
  const isOption = /^[-+@/]/.test(values.level)
  if (isOption && args.some((argument) => argument.startsWith('{level}')))
    throw new InputError(
      `The game could take this level's id, "${values.level}", for an option. In the set-up, join it to an option, as in --level={level}.`,
    )
  return args.map((argument) => argument.replace(PLACEHOLDER, (_, name: keyof Placeholders) => values[name]))
}
