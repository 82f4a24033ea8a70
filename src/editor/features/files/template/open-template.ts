import { z } from 'zod'
import { hashText } from '@/core/hash'
import { InputError, messageOf, unlessThrown } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import { confirmLoss } from '@/editor/document/dialogs'
import { useDocument } from '@/editor/document/document'
import { projectStore } from '@/editor/document/stores'
import { chooseFiles, chooseTarget } from '@/editor/io/choose-file'
import { lastPlace, rememberPlace } from '@/editor/io/export-places'
import type { Example } from '@/formats/template/examples'
import { templateTarget } from '@/formats/template/target'
import { files } from '@/host/client'

const versionSchema = z.object({ text: z.string(), revision: z.string() })
type Version = z.output<typeof versionSchema>

export interface OpenTemplate {
  readonly path: string
  readonly saved: Version
  /** What has been typed and not saved, with the revision that it began from. */
  readonly draft?: Version
  /** Why the file cannot be read just now. */
  readonly fault?: string
}

/** Drafts are kept with the user's data, so that they outlast the dialog and the editor. */
const DRAFTS = 'template-drafts'

export const useTemplate = projectStore<OpenTemplate | undefined>(undefined)

export const textOf = ({ draft, saved }: OpenTemplate): string => (draft ?? saved).text
export const placeOf = (path: string): `template-${string}` => templateTarget(path, useDocument.getState().file?.path)
const draftName = (path: string): string => hashText(`${useDocument.getState().gameId} ${path}`)

let storing = Promise.resolve()

/** In order, since the browser's requests may overtake each other. */
function storeDraft({ path, draft }: OpenTemplate): void {
  const request = { game: DRAFTS, name: draftName(path), text: draft && JSON.stringify(draft) }
  storing = storing.then(async () => {
    const latest = useTemplate.getState()
    if (latest?.path !== path || latest.draft === draft) await files.writeGameFile(request).catch(console.error)
  })
}

function change(path: string, changes: Partial<OpenTemplate>): void {
  const before = useTemplate.getState()
  if (before?.path !== path) return
  const merged = { ...before, ...changes }
  const after = { ...merged, draft: merged.draft?.text === merged.saved.text ? undefined : merged.draft }
  useTemplate.setState(after, true)
  if (after.draft !== before.draft) storeDraft(after)
}

async function load(chosen: string): Promise<void> {
  const { key } = useDocument.getState()
  const { path, ...saved } = await files.readFile({ path: chosen })
  await storing
  const stored = (await files.readGameFiles({ game: DRAFTS })).find(({ name }) => name === draftName(path))
  const draft = stored && unlessThrown(() => versionSchema.parse(JSON.parse(stored.text)))
  if (useDocument.getState().key !== key) return
  useTemplate.setState({ path, saved, draft }, true)
  change(path, {})
  await rememberPlace('template-file', path)
}

/** Opens the template that this project last used, as it is on the disk now. */
export async function openRemembered(): Promise<OpenTemplate | undefined> {
  const open = useTemplate.getState()
  if (open) {
    await readAgain(open.path)
    // The project may have been saved under a new name since.
    await rememberPlace('template-file', open.path)
  } else {
    const path = await lastPlace('template-file')
    if (path) await load(path)
  }
  return useTemplate.getState()
}

export async function readAgain(path: string): Promise<void> {
  const before = useTemplate.getState()?.saved
  try {
    const { text, revision } = await files.readFile({ path })
    // A save that ended meanwhile is newer than what was read.
    if (useTemplate.getState()?.saved === before) change(path, { saved: { text, revision }, fault: undefined })
  } catch (error) {
    change(path, { fault: messageOf(error) })
  }
}

export async function chooseTemplate(): Promise<void> {
  const [path] = await chooseFiles('template')
  if (!path) return
  if (path.toLowerCase().endsWith('.puzzles')) throw new InputError('That is a project. A template is a Liquid file.')
  await load(path)
}

/** Saves a copy of the example, beside the project unless the designer says otherwise. */
export async function startFrom({ fileName: name, text }: Example): Promise<void> {
  const own = useDocument.getState().file?.path
  const target = await chooseTarget(own ? own.slice(0, -fileName(own).length) + name : name, 'liquid')
  if (!target) return
  if ((await files.saveFile({ ...target, text })) === 'conflict') {
    const title = `${fileName(target.path)} already exists`
    if (!(await confirmLoss(title, 'Replacing it loses what it holds now.', 'Replace it'))) return
    await files.saveFile({ ...target, text, overwrite: true })
  }
  await load(target.path)
}

export function typeText(text: string): void {
  const open = useTemplate.getState()
  if (open) change(open.path, { draft: { text, revision: (open.draft ?? open.saved).revision } })
}

export function dropDraft(): void {
  const open = useTemplate.getState()
  if (open) change(open.path, { draft: undefined })
}

/** False if the designer would not replace somebody else's edit. */
export async function saveTemplate(): Promise<boolean> {
  const open = useTemplate.getState()
  if (!open?.draft) return true
  const { path, draft } = open
  let result = await files.saveFile({ path, ...draft, overwrite: false })
  if (typeof result === 'string') {
    const title = `${fileName(path)} was changed by something else`
    if (!(await confirmLoss(title, 'Saving your text loses that change.', 'Save mine'))) return false
    result = await files.saveFile({ path, text: draft.text, overwrite: true })
  }
  if (typeof result === 'string') return false
  const [{ revision }, typed] = [result, useTemplate.getState()?.draft]
  change(path, { saved: { text: draft.text, revision }, draft: typed && { ...typed, revision }, fault: undefined })
  return true
}
