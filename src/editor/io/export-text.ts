import { hashText } from '@/core/hash'
import { changesBetween, contentsOf } from '@/core/releases/export-contents'
import { type Contents, contentsSchema, type ExportChanges } from '@/core/releases/export-schema'
import { InputError, unlessThrown } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import { describeForeign } from '@/formats/export/bundle'
import { QUEST_FILE } from '@/formats/quest'
import { WEB_FILE } from '@/formats/web'
import { files } from '@/host/client'
import { kinds } from '@/kinds/rules'
import { confirmLoss, reportingFaults } from '../document/dialogs'
import { projectOf, useDocument } from '../document/document'
import { notify } from '../document/notices'
import { chooseTarget } from './choose-file'
import { type ExportTarget, lastPlace, openOwner, rememberPlace } from './export-places'

interface TextExport {
  readonly remark?: string
  readonly as?: ExportTarget
  /** The levels that it holds. With `as`, the default is all that the project ships. */
  readonly contents?: Contents
}

/** Asks where, starting where it last went or else beside the project, and writes the text there. */
export async function exportText(
  name: string,
  text: string,
  { remark = '', as, contents = as && contentsOf(projectOf(), kinds) }: TextExport = {},
): Promise<void> {
  await reportingFaults('Nothing was exported', async () => {
    const own = useDocument.getState().file?.path
    const target = await chooseTarget(
      (as && (await lastPlace(as))) ?? (own ? own.slice(0, -fileName(own).length) + name : name),
      (['csv', 'html', 'po', 'svg'] as const).find((extension) => name.endsWith(extension)) ?? 'json',
    )
    if (!target) return
    if (target.path === own) throw new InputError('That is the open project. Choose another name.')
    const chosen = fileName(target.path)
    const write = (overwrite: boolean): Promise<Written> =>
      writeOrWarn({ path: target.path, text, contents, overwrite }, as)
    let written = await write(target.overwrite)
    if (written.warning) {
      if (!(await confirmLoss(`${chosen} already exists`, written.warning, 'Replace it'))) return
      written = await write(true)
    }
    if (as) await rememberPlace(as, target.path)
    const done = `Exported ${chosen}${remark}`
    notify(written.changes ? `${done.replace(/\.$/, '')}. ${written.changes.sentence}` : done)
  })
}

interface Written {
  /** What replacing the file would cost, if that is why it was not written. */
  readonly warning?: string
  readonly changes?: ExportChanges
}

async function writeOrWarn(
  request: { path: string; text: string; contents?: Contents; overwrite: boolean },
  as: ExportTarget | undefined,
): Promise<Written> {
  const { path, text, contents, overwrite } = request
  // The command line also writes these files and relies on the folder's record, so keep the record up to date.
  if (as && [QUEST_FILE, WEB_FILE].includes(fileName(path))) {
    const { isWritten, foreign, changes } = await files.writeExportFile({ ...request, owner: openOwner(as) })
    return isWritten ? { changes } : { warning: describeForeign(foreign).join('\n') }
  }
  if ((await files.saveFile({ path, text, overwrite })) === 'conflict')
    return { warning: 'Replacing it loses what it holds now.' }
  // The file is written, so a failure to remember it is no failure of the export.
  return { changes: contents && (await recordExport(path, contents).catch(() => undefined)) }
}

/** A file of any other name has no record beside it, so what it held is kept in the user's data. */
async function recordExport(path: string, contents: Contents): Promise<ExportChanges | undefined> {
  const game = `export-${hashText(`${useDocument.getState().gameId} ${path}`)}`
  const [stored] = await files.readGameFiles({ game })
  const earlier = stored && unlessThrown(() => contentsSchema.parse(JSON.parse(stored.text)))
  await files.writeGameFile({ game, name: 'contents', text: JSON.stringify(contents) })
  return earlier && changesBetween(earlier, contents)
}
