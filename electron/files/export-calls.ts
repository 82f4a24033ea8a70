import { basename, dirname } from 'node:path'
import type { FileService } from '@/host/contract'
import type { ExportOwner, ExportResult } from '@/host/export-contract'
import type { Access } from './access'
import { writeExport } from './export-folder'
import { resolveLinks } from './paths'

export function exportCalls(access: Access): Pick<FileService, 'writeExport' | 'writeExportFile'> {
  const admit = async (owner: ExportOwner): Promise<ExportOwner> => ({
    ...owner,
    path: owner.path && (await access.resolve(owner.path)),
  })
  return {
    writeExport: async ({ folder, owner, ...rest }) =>
      writeExport({ ...rest, folder: await access.resolve(folder), owner: await admit(owner) }),
    async writeExportFile({ path, text, owner, ...rest }): Promise<ExportResult> {
      const real = await resolveLinks(await access.resolve(path))
      const files = [{ path: basename(real), text }]
      return writeExport({ ...rest, folder: dirname(real), owner: await admit(owner), files })
    },
  }
}
