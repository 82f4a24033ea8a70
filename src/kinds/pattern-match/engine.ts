import type { EngineForm } from '@/core/devices/device'
import { DEFAULT_TOLERANCE } from '@/core/devices/rhythm'
import { type Board, lightsOf, patternRhythm } from './board'

const SMALLEST_SIDE = 3

export const inEngine: EngineForm<Board> = {
  type: 'PatternMatch',
  inputType: 'Pattern',
  answerOf: (board) => ({
    entries: board.pattern,
    times: board.timings ?? [],
    tolerance: patternRhythm(board) ? (board.tolerance ?? DEFAULT_TOLERANCE) : 0,
    inputs: lightsOf(board),
  }),
  boardFor({ entries, times, tolerance, inputs }, known): Board {
    const lights = [...entries, ...inputs].reduce((most, light) => Math.max(most, light + 1), 0)
    const side = Math.max(SMALLEST_SIDE, Math.ceil(Math.sqrt(lights)))
    const size = known && lights <= known.width * known.height ? known : { ...known, width: side, height: side }
    const { timings: _, ...untimed }: Board = { ...size, pattern: [...entries] }
    if (times.length === 0) return untimed
    return { ...untimed, timings: [...times], tolerance: tolerance || known?.tolerance || DEFAULT_TOLERANCE }
  },
}
