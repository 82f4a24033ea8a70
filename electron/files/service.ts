import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { FileService } from '@/host/contract'
import type { Access } from './access'
import { cacheCalls } from './cache'
import { readCompanions } from './companions'
import { readText, revisionAt, stampOf } from './disk'
import { exportCalls } from './export-calls'
import { type Approve, playCalls } from './play-calls'
import { savingCalls } from './saving-calls'
import { readUndecoded } from './undecoded'
import type { UserDataFile } from './user-data'
import { writeChosen } from './write-chosen'

const RECENT_LIMIT = 10
const EXPORTS_LIMIT = 200

export function createFileService(
  access: Access,
  userData: UserDataFile,
  firstFile: string | undefined,
  approve?: Approve,
): FileService {
  // A reloaded page comes back to the project that it had open.
  let open = firstFile
  const host = randomUUID()
  return {
    ...savingCalls(access, userData),
    ...cacheCalls(userData.cache),
    readVerdicts: ({ keys }) => userData.verdicts.read(keys),
    writeVerdicts: ({ proofs }) => userData.verdicts.write(proofs),
    async start(): ReturnType<FileService['start']> {
      const { preferences, recentFiles } = await userData.read()
      return { preferences, recentFiles: await access.admitRecent(recentFiles), open, host }
    },
    setPreferences: async (preferences) => void (await userData.update(() => ({ preferences }))),
    readFile: async ({ path }) => readText(await access.resolve(path)),
    readFileBytes: async ({ path }) => readUndecoded(await access.resolve(path)),
    readCompanions: async ({ path }) =>
      readCompanions(await readText(await access.resolve(path)), (named) => access.resolveCompanion(named)),
    readRevision: async ({ path }) => (await revisionAt(await access.resolve(path))) ?? '',
    stampFile: async ({ path }) => stampOf(await access.resolve(path)),
    async setOpenFile({ path }): Promise<string[]> {
      const opened = path && (await access.resolve(path))
      open = opened
      const { recentFiles } = await userData.update((data) => ({
        recentFiles: [...new Set([...(opened ? [opened] : []), ...data.recentFiles])].slice(0, RECENT_LIMIT),
      }))
      return access.admitRecent(recentFiles)
    },
    readAuthorship: ({ gameId }) => userData.authorship.read(gameId),
    changeAuthorship: ({ gameId, ...change }) => userData.authorship.change(gameId, change),
    readGameFiles: ({ game }) => userData.games.read(game),
    writeGameFile: ({ game, name, text, revision }) => userData.games.write(game, name, text, revision),
    ...exportCalls(access),
    savePicture: async ({ path, base64, overwrite }) =>
      writeChosen(await access.resolve(path), overwrite, async () => Buffer.from(base64, 'base64')),
    ...playCalls(access, userData, approve),
    async exportPlaces({ project }): Promise<Record<string, string>> {
      const places: Record<string, string> = {}
      for (const known of (await userData.read()).exports.filter((each) => each.project === project)) {
        const [path] = await access.admitRecent([known.path])
        // Forget places that no longer exist, so that a game that has moved is not exported to its old folder.
        if (path && existsSync(path)) places[known.target] = path
      }
      return places
    },
    async rememberExport({ project, target, path }): Promise<void> {
      const latest = { project, target, path: await access.resolve(path) }
      await userData.update(({ exports }) => {
        const others = exports.filter((old) => old.project !== project || old.target !== target)
        return { exports: [latest, ...others].slice(0, EXPORTS_LIMIT) }
      })
    },
    forgetRecentFiles: async () => (await userData.update(() => ({ recentFiles: [] }))).recentFiles,
  }
}
