import { clsx } from 'clsx'
import { type ReactNode, useEffect, useState } from 'react'
import { keepPrintedDeals } from '@/core/distribution/kept'
import { targetsOf } from '@/core/languages/translate'
import { plural } from '@/core/text/words'
import { reportingFaults } from '@/editor/document/dialogs'
import { edit, useProject } from '@/editor/document/document'
import { usePreferences } from '@/editor/document/preferences'
import { useSolverVersion } from '@/editor/solving/solver-state'
import { desktop } from '@/host/client'
import { Button } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { chosenTeams } from './contents'
import { Options } from './Options'
import { print, savePdf } from './output'
import { Preview } from './Preview'
import styles from './print.module.css'
import { usualPaper } from './sizes'
import { printDialog, useChoices, useLanguage } from './state'
import type { Typeset } from './typeset'
import { useTypeset } from './use-typeset'
import { warningsOf } from './warnings'
import type { Progress } from './work'

function Busy({ doing, share }: Progress): ReactNode {
  return (
    <label className={styles.busy}>
      <progress value={share} /> {doing}
    </label>
  )
}

function Warnings({ typeset }: { readonly typeset: Typeset }): ReactNode {
  useSolverVersion()
  return warningsOf(typeset).map((warning) => (
    <p key={warning} className={ui.warning}>
      {warning}
    </p>
  ))
}

export function PrintDialog(): ReactNode {
  const project = useProject()
  const paper = usePreferences((preferences) => preferences.paper) ?? usualPaper(navigator.language)
  const wanted = useLanguage()
  const language = targetsOf(project).includes(wanted) ? wanted : project.language
  const choices = useChoices()
  const { result, progress, fault } = useTypeset(project, language, choices, paper)
  const [job, setJob] = useState<{ readonly controller: AbortController; readonly output: typeof print }>()
  const [sent, setSent] = useState<Progress>()
  useEffect(() => () => job?.controller.abort(), [job])
  const send = async (output: typeof print): Promise<void> => {
    if (!result) return
    const controller = new AbortController()
    const { signal } = controller
    setJob({ controller, output })
    const isOut = await reportingFaults('Nothing was printed', () =>
      output(result, { signal, report: setSent }).catch((error) => !signal.aborted && Promise.reject(error)),
    )
    // A balanced deal that is on paper must not change with the next estimate.
    if (isOut && ['sheets', 'key'].includes(choices.printout))
      edit('Keep the printed deal', keepPrintedDeals(project, chosenTeams(project, choices)))
    setJob(undefined)
    setSent(undefined)
  }
  const isReady = result !== undefined && !job
  return (
    <Modal title="Print" className={styles.dialog} onClose={printDialog.close}>
      <div className={styles.panes}>
        <fieldset className={styles.options} disabled={job !== undefined}>
          <Options paper={paper} language={language} />
          {result && <Warnings typeset={result} />}
        </fieldset>
        {result ? (
          <Preview typeset={result} />
        ) : (
          <div className={clsx(styles.preview, styles.waiting)}>
            {progress ? <Busy {...progress} /> : <Empty title="Nothing to print yet" advice={fault} />}
          </div>
        )}
      </div>
      <footer className={styles.footer}>
        {sent ? (
          <Busy {...sent} />
        ) : (
          <span className={ui.muted} role="status">
            {result && plural(result.pages.length, 'page')}
            {result && !desktop && '. For a PDF, choose Save as PDF in the browser’s dialog.'}
          </span>
        )}
        <span className={ui.spacer} />
        {job ? (
          <Button
            disabled={desktop && job.output === print && sent?.share === undefined}
            onClick={() => job.controller.abort()}
          >
            Cancel
          </Button>
        ) : (
          <Button onClick={printDialog.close}>Close</Button>
        )}
        {desktop && (
          <Button disabled={!isReady} onClick={() => send(savePdf)}>
            Save as PDF…
          </Button>
        )}
        <Button variant="primary" disabled={!isReady} onClick={() => send(print)}>
          Print…
        </Button>
      </footer>
    </Modal>
  )
}
