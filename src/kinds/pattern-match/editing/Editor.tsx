import { CircleDot, Eye } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Pressed } from '@/core/devices/presses'
import { DEFAULT_TOLERANCE, MAX_BEATS } from '@/core/devices/rhythm'
import { cellAtIndex } from '@/core/grid'
import type { EditorProps } from '@/kinds/view-contract'
import { AnswerStrip } from '@/ui/device/editing/AnswerStrip'
import { Bench } from '@/ui/device/editing/Bench'
import { RhythmTray } from '@/ui/device/editing/RhythmTray'
import { TrayButton } from '@/ui/device/editing/TrayButton'
import { useRecording } from '@/ui/device/editing/use-recording'
import { removeLastByKey } from '@/ui/device/keys'
import { playNote } from '@/ui/device/sound'
import { useLights } from '@/ui/device/use-lights'
import { type Board, patternRhythm } from '../board'
import { addStep, recordPattern, removeStep, timesOf } from '../edits'
import { cuesFor, Grid } from '../view/Grid'

function promptFor(board: Board, isRecording: boolean): string {
  if (isRecording) return 'Press the lights in time. A pause ends the recording, and Esc cancels it.'
  if (board.pattern.length === 0) return 'Press the lights in order to set the pattern.'
  return patternRhythm(board)
    ? 'Drag the beats to tune them, or press more lights to go on.'
    : 'Press more lights to make the pattern longer.'
}

/** As in a spreadsheet: B3. */
function nameOf(board: Board, light: number): string {
  const { x, y } = cellAtIndex(light, board.width)
  return `${String.fromCharCode(65 + x)}${y + 1}`
}

export function Editor({ session, preview, faults }: EditorProps<Board, Pressed>): ReactNode {
  const { board, edit } = session
  const { pattern } = board
  const lights = useLights(playNote)
  const recording = useRecording((take) => edit(recordPattern(board, take)))
  const press = (light: number): void => {
    if (preview) return
    if (recording.take) recording.tap(light)
    else if (pattern.length < MAX_BEATS) edit(addStep(board, light))
    else session.refuse(`A pattern has up to ${MAX_BEATS} steps.`)
    lights.flash(light)
  }
  const remove = (index: number): void => edit(removeStep(board, index))
  const show = (): void => lights.show(cuesFor(board))

  const record = <TrayButton icon={CircleDot} label="Record in time" onClick={recording.arm} />
  const tray =
    patternRhythm(board) || recording.take ? (
      <RhythmTray
        times={timesOf(board)}
        tolerance={board.tolerance ?? DEFAULT_TOLERANCE}
        sounded={preview?.presses.length ?? lights.shown}
        recording={recording}
        onListen={show}
        onRetime={(label, timings) => edit({ label, board: { ...board, timings } })}
        onDelete={remove}
      >
        {record}
      </RhythmTray>
    ) : (
      <AnswerStrip title="Pattern" steps={pattern.map((light) => nameOf(board, light))} onRemove={remove}>
        {record}
        <TrayButton icon={Eye} label="Show" isPlain disabled={pattern.length === 0} onClick={show} />
      </AnswerStrip>
    )
  const pressed = (preview?.presses ?? recording.take)?.map(({ key }) => key)
  return (
    <Bench
      label="Light grid"
      tint="sky"
      preview={preview}
      prompt={promptFor(board, recording.take !== undefined)}
      faults={pattern.length > 0 && !recording.take ? faults : []}
      tray={tray}
      onKeyDown={(event) => removeLastByKey(event, pattern, remove)}
    >
      <Grid
        board={board}
        lit={preview ? pressed?.at(-1) : lights.lit}
        path={pressed ?? pattern.slice(0, lights.shown)}
        onPress={press}
      />
    </Bench>
  )
}
