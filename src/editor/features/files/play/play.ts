import { findLevel } from '@/core/project/lookup'
import { storedId } from '@/core/project/schema'
import { InputError, messageOf } from '@/core/text/input-error'
import { ask, reportingFaults } from '@/editor/document/dialogs'
import { projectOf, useDocument } from '@/editor/document/document'
import { notify } from '@/editor/document/notices'
import { currentPack, selectedLevels } from '@/editor/document/selected'
import { lastPlace, lastPlaces, type Place, rememberPlace } from '@/editor/io/export-places'
import { files } from '@/host/client'
import type { GameCommand } from '@/host/play-contract'
import { chooseFolder, exportToFolder } from '../export/to-folder'
import { save } from '../save'
import { type OpenTemplate, openRemembered, placeOf, saveTemplate, textOf } from '../template/open-template'
import { makeBundle } from './make-bundle'
import { type SetUp, setUpDialog } from './state'
import { isPlayTarget } from './targets'

const POLL_MILLISECONDS = 400

/** The project's file and its stored command, or undefined after saying why there can be none. */
async function readSetUp(): Promise<SetUp | undefined> {
  if (!useDocument.getState().file) {
    const message = "The game's command is remembered for the project's file, and this project has none yet."
    if ((await ask({ title: 'Save the project first', message, answers: ['Cancel', 'Save…'] })) === 'Save…')
      await save()
  }
  const project = useDocument.getState().file?.path
  if (!project) return undefined
  const { isAllowed, command } = await files.readGameCommand({ project })
  const exported = Object.keys(await lastPlaces()).map((place) => place.replace(/^template-.*/, 'template'))
  const firstTarget = [command?.target ?? '', ...exported].find(isPlayTarget) ?? 'json'
  if (isAllowed) return { project, command, firstTarget }
  void ask({
    title: 'This editor may not start programs',
    message:
      'In a browser, the editor keeps to one folder. To play in your game, use the desktop app, or start it again with:\npuzzlewright open --browser --allow-run',
    answers: ['OK'],
  })
  return undefined
}

export async function setUpGame(): Promise<void> {
  const setUp = await readSetUp()
  if (setUp) setUpDialog.open(setUp)
}

let isStarting = false

/** Plays the selected level, or the first finished one of the selected pack. */
export async function playInGame(newFolder?: string): Promise<void> {
  const inPack = currentPack()?.levels ?? []
  const level = selectedLevels()[0] ?? inPack.find(({ draft }) => !draft) ?? inPack[0]
  if (isStarting) return
  isStarting = true
  await reportingFaults('The game was not started', async () => {
    if (!level) throw new InputError('This pack has no level to play.')
    if (level.draft)
      throw new InputError(`"${level.name}" is a draft, and drafts are never exported. Turn Draft off in its settings.`)
    const setUp = await readSetUp()
    const askAgain = (): void => setUp && setUpDialog.open({ ...setUp, thenPlay: playInGame })
    if (setUp?.command) await exportAndStart(level.id, { ...setUp.command, path: setUp.project, newFolder }, askAgain)
    else askAgain()
  })
  isStarting = false
}

interface Destination extends Pick<GameCommand, 'target'> {
  /** The project's file. */
  readonly path: string
  readonly newFolder?: string
}

const templateOrFault = (): Promise<OpenTemplate | string | undefined> =>
  openRemembered().then((template) => (!template?.draft && template?.fault) || template, messageOf)

async function exportAndStart(
  id: string,
  { target, path, newFolder }: Destination,
  askAgain: () => void,
): Promise<void> {
  const { key, gameId } = useDocument.getState()
  const template = target === 'template' ? await templateOrFault() : undefined
  if (typeof template === 'string') return void offerSetUp('The template cannot be read', template)
  const source = template
    ? { path: template.path, text: textOf(template) }
    : isPlayTarget(target) && target !== 'template' && target
  if (!source) return askAgain()
  const place: Place = typeof source === 'string' ? source : placeOf(source.path)
  let folder = newFolder ?? (await lastPlace(place))
  if (!folder) return askAgain()

  const project = { ...projectOf(), id: gameId }
  const level = findLevel(project, id)?.level
  const bundle = await makeBundle(project, source)
  if (!level || !bundle || useDocument.getState().key !== key) return
  const omission = bundle.leftOut.find((each) => each.level === level)
  if (omission) throw new InputError(`"${level.name}" is left out of the export, as ${omission.reason}.`)
  if (bundle.skipped?.includes(storedId(level)))
    throw new InputError(`The template writes no file for "${level.name}".`)
  if (template && !(await saveTemplate())) return
  const chooseAnother = async (): Promise<string | undefined> => {
    folder = await chooseFolder(folder)
    if (folder) await rememberPlace(place, folder)
    return folder
  }
  if (!(await exportToFolder(place, bundle, folder, chooseAnother)) || !folder) return
  try {
    const run = await files.startGame({ project: path, level: storedId(level), folder })
    notify(`Started your game on "${level.name}"`)
    watch(path, run, key).catch(console.error)
  } catch (error) {
    void offerSetUp('The game did not start', messageOf(error))
  }
}

async function offerSetUp(title: string, message: string): Promise<void> {
  if ((await ask({ title, message, answers: ['Set up…', 'OK'] })) === 'Set up…')
    await reportingFaults('The set-up cannot be opened', setUpGame)
}

/** Reports a game that ends badly. It asks now and then, since the browser's host cannot call the page. */
async function watch(project: string, run: number, key: unknown): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS))
    const state = await files.gameState({ project, run })
    if (state === 'replaced' || useDocument.getState().key !== key) return
    if (state === 'running') continue
    // These are how a designer closes a game from outside it.
    if (state.code === 0 || state.signal === 'SIGTERM' || state.signal === 'SIGINT') return
    const title = state.signal ? `The game crashed (${state.signal})` : `The game ended with error ${state.code}`
    return offerSetUp(title, state.output ? `The last that it printed:\n\n${state.output}` : 'It printed nothing.')
  }
}
