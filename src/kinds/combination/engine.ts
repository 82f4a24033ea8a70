import type { EngineForm } from '@/core/devices/device'
import { answerPositions, type Board, valueKey } from './board'
import { PRESETS } from './presets'

const FEWEST_CHOICES = 4

const holds = (values: readonly string[], value: string): boolean =>
  values.some((other) => valueKey(other) === valueKey(value))

const including = (values: readonly string[], value: string): string[] =>
  holds(values, value) ? [...values] : [...values, value]

/** A stock set that has the whole answer, or else the answer's own values among some decoys. */
function choicesFor(answer: readonly string[]): string[] {
  const preset = Object.values(PRESETS).find((values) => answer.every((value) => holds(values, value)))
  if (preset) return [...preset]
  const own = [...answer].sort().reduce(including, [])
  return PRESETS.Symbols.reduce<string[]>(including, own).slice(0, Math.max(FEWEST_CHOICES, own.length))
}

export const inEngine: EngineForm<Board> = {
  type: 'Combination',
  inputType: 'Combination',
  answerOf: ({ solution }) => ({ values: solution }),
  boardFor({ values: answer }, known): Board {
    const choices = choicesFor(answer)
    const dials = answer.map((value, index) => {
      const dial = known?.dials[index]
      return { ...dial, values: including(dial?.values ?? choices, value) }
    })
    const board = { ...known, dials: answer.length > 0 ? dials : (known?.dials ?? []), solution: [...answer] }
    // A dial starts on its first value, and the dials may not all start on the answer.
    const startsSolved = answerPositions(board).every((position) => position === 0)
    const turned = dials.map((dial) => ({ ...dial, values: [...dial.values.slice(-1), ...dial.values.slice(0, -1)] }))
    return startsSolved ? { ...board, dials: turned } : board
  },
}
