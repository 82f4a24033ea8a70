// Bundled and run as a process of its own by saving.test.ts.
import { createFileService } from '../../electron/files/service'
import { UserDataFile } from '../../electron/files/user-data'

/** Saves as the editor does, backups and all. */
export function saverFor(data) {
  const service = createFileService({ resolve: async (path) => path }, new UserDataFile(data), undefined)
  return {
    read: (path) => service.readFile({ path }),
    save: ({ path, revision }, text) =>
      service.saveFile({ path, revision, text, overwrite: false, backup: 'ordinary' }),
  }
}
