import { fileNameFor } from '@/core/text/file-names'
import { InputError } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import { confirmLoss } from '@/editor/document/dialogs'
import { useDocument } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { chooseTarget, type Target } from '@/editor/io/choose-file'

/** Asks where, starting beside the project. `write` gives false if the file exists and may not be replaced. */
export async function saveAs(
  title: string,
  extension: 'pdf' | 'png' | 'svg',
  write: (target: Target) => Promise<boolean>,
): Promise<boolean> {
  const own = useDocument.getState().file?.path
  const folder = own?.slice(0, -fileName(own).length) ?? ''
  const target = await chooseTarget(folder + fileNameFor(title, extension), extension)
  if (!target) return false
  if (target.path === own) throw new InputError('That is the open project. Choose another name.')
  const name = fileName(target.path)
  if (!(await write(target))) {
    if (!(await confirmLoss(`${name} already exists`, 'Replacing it loses what it holds now.', 'Replace it')))
      return false
    await write({ ...target, overwrite: true })
  }
  notify(`Saved ${name}`)
  return true
}
