import type { EngineForm } from '@/core/devices/device'
import { type Board, DIGITS } from './board'

export const inEngine: EngineForm<Board> = {
  type: 'Sequence',
  inputType: 'Sequence',
  answerOf: ({ inputs, solution }) => ({ entries: solution, inputs }),
  boardFor: ({ entries, inputs }, known) => ({
    ...known,
    inputs: inputs.length > 0 ? [...inputs] : [...new Set([...(known?.inputs ?? DIGITS), ...entries])],
    solution: [...entries],
  }),
}
