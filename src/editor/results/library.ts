import { create } from 'zustand'
import { type Played, readResults, replayAll, withoutRepeats } from '@/core/campaign/played'
import { resultsOf } from '@/core/campaign/profile'
import type { Results } from '@/core/campaign/records'
import { currentVersion } from '@/core/campaign/summary'
import { hashText } from '@/core/hash'
import { codeFor, load } from '@/core/load'
import { findLevel } from '@/core/project/lookup'
import { InputError, inFile, messageOf } from '@/core/text/input-error'
import { fileName, plural } from '@/core/text/words'
import type { Source } from '@/formats/import'
import { files } from '@/host/client'
import { kinds } from '@/kinds/rules'
import { gameFolder, readProfiles, readStored } from '../campaign/stored'
import { chooseFiles } from '../files/open'
import { ask, reportingFaults } from '../state/dialogs'
import { projectOf, showWorkspace, useDocument } from '../state/document'
import { notify } from '../state/notices'

const IMPORTED = 'results-'

interface Library {
  /** Nothing until they have been read. */
  readonly played?: readonly Played[]
  readonly imported: number
  /** Each names its file. */
  readonly faults: readonly string[]
}

const EMPTY: Library = { imported: 0, faults: [] }

/** Every run of the open project: from its profiles here, and from imported files. */
export const useLibrary = create<Library>(() => EMPTY)

useDocument.subscribe((now, before) => {
  if (now.key !== before.key) useLibrary.setState(EMPTY, true)
})

async function replay(results: Results): Promise<ReturnType<typeof replayAll>> {
  await load(codeFor(Object.values(results.boards), kinds))
  return replayAll(results, kinds)
}

export async function loadLibrary(): Promise<void> {
  const { key, gameId } = useDocument.getState()
  await reportingFaults('The results could not be read', async () => {
    const [{ profiles, damaged }, stored] = await Promise.all([readProfiles(), readStored(IMPORTED)])
    const all = profiles.map((profile) => resultsOf(profile, gameId))
    for (const { name, text } of stored) {
      try {
        all.push(readResults(text))
      } catch {
        damaged.push(`${name}.json`)
      }
    }
    const played = withoutRepeats((await Promise.all(all.map(replay))).flatMap((each) => each.played))
    if (useDocument.getState().key !== key) return
    const lost = damaged.map((name) => `${name}, among your stored data, cannot be read.`)
    useLibrary.setState(({ faults }) => ({
      played,
      imported: stored.length,
      faults: [...new Set([...faults, ...lost])],
    }))
  })
}

/** A copy of the project, such as the sample, has another id but the same levels. */
function isOfThisGame({ game, runs }: Results): boolean {
  return (
    game === useDocument.getState().gameId ||
    runs.some((run) => {
      const level = findLevel(projectOf(), run.level)?.level
      return level && currentVersion(level, kinds) === run.version
    })
  )
}

/** Each file stands alone, so one that is damaged keeps no other out. */
export async function importResults(reading: readonly Promise<Source>[]): Promise<void> {
  const [game, sources] = [gameFolder(), await Promise.allSettled(reading)]
  await loadLibrary()
  const before = useLibrary.getState().played?.length ?? 0
  const faults: string[] = []
  let runs = 0
  for (const source of sources) {
    try {
      if (source.status === 'rejected') throw source.reason
      const [file, { text }] = [fileName(source.value.path), source.value]
      const results = inFile(file, () => readResults(text))
      if (!isOfThisGame(results)) throw new InputError('These results are from another game.', { file })
      const { played, broken } = await replay(results)
      if (broken > 0)
        faults.push(
          `${file}: ${plural(broken, 'run')} could not be replayed, and ${broken === 1 ? 'was' : 'were'} left out.`,
        )
      await files.writeGameFile({ game, name: IMPORTED + hashText(text), text })
      runs += played.length
    } catch (fault) {
      faults.push(messageOf(fault))
    }
  }
  useLibrary.setState({ faults })
  await loadLibrary()
  const added = (useLibrary.getState().played?.length ?? 0) - before
  notify(
    `Imported ${plural(added, 'new run')}${runs > added ? `, and passed over ${plural(runs - added, 'repeat')}` : ''}`,
  )
}

export async function chooseResults(): Promise<void> {
  const paths = await chooseFiles('import')
  if (paths.length === 0) return
  showWorkspace('results')
  await importResults(paths.map((path) => files.readFile({ path })))
}

export async function forgetImported(): Promise<void> {
  const answer = await ask({
    title: 'Forget the imported results?',
    message: "The testers' own files are not touched, and runs that were played here stay.",
    answers: ['Forget them', 'Cancel'],
  })
  if (answer !== 'Forget them') return
  await reportingFaults('The results were not removed', async () => {
    for (const { name } of await readStored(IMPORTED)) await files.writeGameFile({ game: gameFolder(), name })
  })
  useLibrary.setState({ faults: [] })
  await loadLibrary()
}
