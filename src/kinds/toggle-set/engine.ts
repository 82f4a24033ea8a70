import type { EngineForm } from '@/core/devices/device'
import { type Board, hasTag, MAX_TOGGLES } from './board'

const DECOYS = ['Switch.SpareA', 'Switch.SpareB']

export const inEngine: EngineForm<Board> = {
  type: 'ToggleSet',
  inputType: 'ToggleSet',
  answerOf: ({ solution }) => ({ toggles: solution }),
  tagsOf: ({ toggles }) => toggles,
  boardFor({ toggles: solution }, known): Board {
    // Add decoy switches, or the answer would be to flip every switch.
    const others = known?.toggles ?? DECOYS.slice(0, Math.max(0, MAX_TOGGLES - solution.length))
    const added = solution.filter((tag) => !hasTag(others, tag))
    return { ...known, toggles: known ? [...others, ...added] : [...added, ...others], solution: [...solution] }
  },
}
