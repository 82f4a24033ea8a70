import type { EngineForm } from '@/core/devices/device'
import { DEFAULT_TOLERANCE } from '@/core/devices/rhythm'
import type { Board } from './board'

export const inEngine: EngineForm<Board> = {
  type: 'Timing',
  inputType: 'Timing',
  answerOf: ({ beats, tolerance }) => ({ times: beats, tolerance }),
  boardFor: ({ times, tolerance }, known) => ({
    ...known,
    beats: [...times],
    tolerance: tolerance || known?.tolerance || DEFAULT_TOLERANCE,
  }),
}
