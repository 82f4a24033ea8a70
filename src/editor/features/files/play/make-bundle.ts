import { fullNameOf } from '@/core/checks/problem'
import { allLevels } from '@/core/project/lookup'
import type { Level, Project } from '@/core/project/schema'
import { availableNeeds, prepare } from '@/core/resources/prepare'
import { InputError } from '@/core/text/input-error'
import { fileName, firstNotes, plural } from '@/core/text/words'
import { ask, useDialogs } from '@/editor/document/dialogs'
import { usePreferences } from '@/editor/document/preferences'
import { isReadyToCheck, judgedProofOf } from '@/editor/solving/mechanic-uses'
import { proofOf, useSolverVersion } from '@/editor/solving/solver-state'
import { solveAgain } from '@/editor/solving/waiting'
import { bundleFor, errorsStopping, takesTestCases } from '@/formats/export/engines'
import { gameOf } from '@/formats/export/game'
import { testableLevels } from '@/formats/export/test-cases'
import type { TemplateFile } from '@/formats/template/parts'
import type { TemplateBundle } from '@/formats/template/render'
import { kinds } from '@/kinds/rules'
import { renderInSlices } from '../template/render-in-slices'
import type { PlayTarget } from './targets'

const PATIENCE_MILLISECONDS = 500
const MOST_ERRORS = 8

/** Work that turns out slow gets a dialog, whose Cancel aborts it. */
async function cancellably<Result>(message: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const wanted = new AbortController()
  let close = (): void => undefined
  const timer = setTimeout(() => {
    void ask({ title: 'Getting ready to play', message, answers: ['Cancel'] }).then(() => wanted.abort())
    const dialog = useDialogs.getState().queue.at(-1)
    close = () => dialog?.close()
  }, PATIENCE_MILLISECONDS)
  try {
    return await work(wanted.signal)
  } finally {
    clearTimeout(timer)
    close()
  }
}

function untilProven(levels: readonly Level[], signal: AbortSignal): Promise<boolean> {
  solveAgain(levels)
  return new Promise((resolve) => {
    const look = (): void => {
      if (!signal.aborted && !levels.every(isReadyToCheck)) return
      stop()
      resolve(!signal.aborted)
    }
    const stop = useSolverVersion.subscribe(look)
    signal.addEventListener('abort', look)
    look()
  })
}

/** The files that the Export dialog would write. Undefined if the designer cancels. */
export async function makeBundle(
  project: Project,
  source: Exclude<PlayTarget, 'template'> | TemplateFile,
): Promise<TemplateBundle | undefined> {
  const levels = allLevels(project).filter(({ draft }) => !draft)
  const solving = 'The export needs every verdict, and the solver is still at work.'
  if (!(await cancellably(solving, (signal) => untilProven(levels, signal)))) return undefined
  const prepared = await prepare(availableNeeds(allLevels(project), project, kinds), kinds)
  const errors = errorsStopping(typeof source === 'string' ? source : 'json', project, judgedProofOf, prepared)
  if (errors.length > 0) {
    const lines = errors.map((problem) => `${fullNameOf(problem)}: ${problem.message}`)
    const answer = await ask({
      title: `Export in spite of ${plural(errors.length, 'error')}?`,
      message: firstNotes(lines, MOST_ERRORS).join('\n'),
      answers: ['Export and play', 'Cancel'],
    })
    if (answer !== 'Export and play') return undefined
  }
  if (typeof source === 'string') {
    const isWanted = usePreferences.getState().exportsTestCases && takesTestCases(source)
    return bundleFor(source, project, proofOf, prepared, { testCases: isWanted && testableLevels(project).length > 0 })
  }
  const shipped = gameOf(project, proofOf, prepared)
  return cancellably('The template is making its files.', (signal) => renderInSlices(source, shipped, signal)).catch(
    (error) => {
      throw error instanceof InputError
        ? new InputError(error.reason, { ...error.where, file: fileName(source.path) })
        : error
    },
  )
}
