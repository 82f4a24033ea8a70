import { dirname } from 'node:path'
import { InputError } from '@/core/text/input-error'
import { isSameJson } from '@/core/text/json'
import type { FileService } from '@/host/contract'
import { commandFault, fillArguments, LEVEL_VARIABLE } from '@/host/game-command'
import { type playCalls as declared, type GameCommand, gameCommandSchema } from '@/host/play-contract'
import type { Access } from './access'
import { resolveLinks } from './paths'
import type { UserDataFile } from './user-data'

/** Asks the user, out of the page's reach. A host that gives none runs no programs. */
export type Approve = (command: GameCommand) => Promise<boolean>

export function playCalls(
  access: Access,
  userData: UserDataFile,
  approve: Approve | undefined,
): Pick<FileService, keyof typeof declared> {
  const realPath = async (path: string): Promise<string> => resolveLinks(await access.resolve(path))
  const commandOf = async (project: string): Promise<GameCommand | undefined> => {
    const stored = (await userData.read()).gameCommands.find((each) => each.project === project)
    return stored && gameCommandSchema.parse(stored)
  }
  const admit = (command: GameCommand | undefined): void => {
    const fault = approve ? command && commandFault(command) : 'This editor was started without --allow-run.'
    if (fault) throw new InputError(fault)
  }
  return {
    readGameCommand: async ({ project }) =>
      approve ? { isAllowed: true, command: await commandOf(await realPath(project)) } : { isAllowed: false },
    async storeGameCommand({ project: path, command }): Promise<boolean> {
      admit(command)
      const project = await realPath(path)
      const old = await commandOf(project)
      const isKnown = isSameJson([old?.program, old?.args], [command?.program, command?.args])
      if (command && !isKnown && !(await approve?.(command))) return false
      await userData.update(({ gameCommands }) => ({
        gameCommands: [
          ...(command ? [{ ...command, project }] : []),
          ...gameCommands.filter((each) => each.project !== project),
        ],
      }))
      return true
    },
    async startGame({ project: path, level, folder: named }): Promise<number> {
      const [project, folder] = [await realPath(path), await realPath(named)]
      const command = await commandOf(project)
      admit(command)
      if (!command) throw new InputError('Play in my game has not been set up for this project.')
      const cwd = dirname(project)
      const args = fillArguments(command.args, { level, folder, project: cwd })
      const variables = { [LEVEL_VARIABLE]: level, PUZZLEWRIGHT_EXPORT: folder }
      return userData.gameRuns.start(project, { program: command.program, args, cwd, variables })
    },
    gameState: async ({ project, run }) => userData.gameRuns.state(await realPath(project), run),
  }
}
