import { type FormEvent, type ReactNode, useEffect, useId, useState } from 'react'
import { messageOf } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import { reportingFaults } from '@/editor/document/dialogs'
import { lastPlace, type Place, rememberPlace } from '@/editor/io/export-places'
import { desktop, files } from '@/host/client'
import { commandFault, LEVEL_VARIABLE } from '@/host/game-command'
import { gameCommandSchema } from '@/host/play-contract'
import { Button, Link } from '@/ui/Button'
import { ChoiceField, FieldRow } from '@/ui/fields/Field'
import fields from '@/ui/fields/fields.module.css'
import { DialogFooter, Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { FolderRow } from '../export/FolderRow'
import { chooseFolder } from '../export/to-folder'
import { chooseTemplate, openRemembered, placeOf, useTemplate } from '../template/open-template'
import styles from './set-up.module.css'
import { type SetUp, setUpDialog } from './state'
import { PLAY_TARGETS, type PlayTarget } from './targets'

const EXAMPLES = [
  {
    label: 'Godot',
    args: ['--path', '{project}', '--', '--level={level}'],
    advice:
      'Choose Godot itself as the program. If project.godot is not beside this project, write its folder in place of {project}.',
  },
  {
    label: 'Unity',
    args: ['-level={level}', '-levels={folder}', '-logFile', '-'],
    advice:
      'Choose a build of your game as the program. A build reads no new assets, so have it load the JSON from the folder.',
  },
]

/** As a path is pasted from a terminal or from Explorer. No shell is there to take the quotes off. */
const unquoted = (typed: string): string => typed.trim().replace(/^"([^"]*)"$/, '$1')

export function SetUpDialog({ project, command, firstTarget, thenPlay }: SetUp): ReactNode {
  const id = useId()
  const [target, setTarget] = useState(firstTarget)
  const [program, setProgram] = useState(command?.program ?? '')
  const [lines, setLines] = useState((command?.args ?? ['--level={level}']).join('\n'))
  const [folder, setFolder] = useState<string>()
  const [advice, setAdvice] = useState<string>()
  const template = useTemplate()
  const place: Place | undefined = target === 'template' ? template && placeOf(template.path) : target
  useEffect(() => {
    openRemembered().catch((error) => setAdvice(messageOf(error)))
  }, [])
  useEffect(() => {
    setFolder(undefined)
    if (place) lastPlace(place).then(setFolder, console.error)
  }, [place])

  const typed = { target, program: unquoted(program), args: lines.split('\n').map(unquoted).filter(Boolean) }
  const fault =
    commandFault(typed) ??
    (typed.program && !gameCommandSchema.safeParse(typed).success
      ? 'Use at most 64 arguments, with no tabs in them.'
      : undefined)
  const isRunTogether = typed.args.some((argument) => /^-\S* +\S/.test(argument) && !/^\S*=/.test(argument))
  const pickFolder = (): Promise<void> =>
    reportingFaults('That folder cannot be used', async () => {
      const chosen = await chooseFolder(folder)
      if (!chosen || !place) return
      await rememberPlace(place, chosen)
      setFolder(chosen)
    })
  const pickProgram = async (): Promise<void> =>
    setProgram((await desktop?.chooseFiles({ purpose: 'program' }))?.[0] ?? program)
  const store = (stored: typeof typed | undefined): Promise<void> =>
    reportingFaults('The set-up was not stored', async () => {
      if (!(await files.storeGameCommand({ project, command: stored }))) return
      setUpDialog.close()
      if (stored) thenPlay?.(folder)
    })
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    void store(typed)
  }
  return (
    <Modal title="Set up Play in my game" className={styles.dialog} onClose={setUpDialog.close}>
      <form className={styles.form} onSubmit={submit}>
        <div className={styles.fields}>
          <p className={ui.muted}>
            F6 exports the project and starts your game on the selected level, closing the game that it started last
            time. This set-up stays on this computer.
          </p>
          <ChoiceField<PlayTarget> label="Export as" value={target} choices={PLAY_TARGETS} onCommit={setTarget} />
          {target === 'template' && (
            <p className={styles.aside}>
              {template
                ? `With ${fileName(template.path)}.`
                : 'There is no template yet. The Export dialog has examples.'}{' '}
              <Link onClick={() => reportingFaults('That template cannot be used', chooseTemplate)}>
                Choose template…
              </Link>
            </p>
          )}
          {place && <FolderRow folder={folder} onChoose={pickFolder} />}
          <FieldRow id={`${id}-program`} label="Program">
            <input
              id={`${id}-program`}
              className={fields.input}
              placeholder="Its path, or a name such as godot"
              spellCheck={false}
              value={program}
              onChange={(event) => setProgram(event.target.value)}
            />
            {desktop && <Button onClick={pickProgram}>Choose…</Button>}
          </FieldRow>
          <FieldRow id={`${id}-arguments`} label="Arguments, one on each line" error={fault}>
            <textarea
              id={`${id}-arguments`}
              className={fields.input}
              rows={5}
              spellCheck={false}
              value={lines}
              onChange={(event) => setLines(event.target.value)}
            />
          </FieldRow>
          {isRunTogether && (
            <p className={styles.aside}>
              <span className={ui.warning}>
                A line is one argument, spaces and all. Put an option and its value on two lines.
              </span>
            </p>
          )}
          <p className={styles.aside}>
            {'{level}'} is the level's id, which is also in the variable {LEVEL_VARIABLE}. {'{folder}'} is the export's
            folder, and {'{project}'} the project's.
          </p>
          <p className={styles.aside}>
            Fill in an example:{' '}
            {EXAMPLES.map((example) => (
              <Link
                key={example.label}
                onClick={() => {
                  setLines(example.args.join('\n'))
                  setAdvice(example.advice)
                }}
              >
                {example.label}
              </Link>
            ))}
          </p>
          {advice && (
            <p className={styles.aside} role="status">
              {advice}
            </p>
          )}
          {command && (
            <p className={styles.aside}>
              <Link onClick={() => store(undefined)}>Forget this set-up</Link>
            </p>
          )}
        </div>
        <DialogFooter
          verb={thenPlay ? 'Save and play' : 'Save'}
          isReady={Boolean(folder && typed.program && !fault)}
          onCancel={setUpDialog.close}
        />
      </form>
    </Modal>
  )
}
