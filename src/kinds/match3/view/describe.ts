import { type Cell, describeCell } from '@/core/grid'
import { plural } from '@/core/text/words'
import { type Board, GEM_NAMES, indexOf } from '../board'
import { CLEARS_COLUMN, CLEARS_ROW, COLOUR, LINES, RAINBOW, type State } from '../state'

const POWERS: Readonly<Record<number, string>> = {
  [CLEARS_ROW]: ' that clears its row',
  [CLEARS_COLUMN]: ' that clears its column',
  [LINES]: ' that clears its row and column',
}

export function describeContents(board: Board, state: State, cell: Cell): string {
  const [gem = 0, blocker, jelly] = [state.gems, state.blockers, state.jelly].map(
    (values) => values[indexOf(board, cell)],
  )
  const named = gem === RAINBOW ? 'rainbow' : `${GEM_NAMES[(gem & COLOUR) - 1] ?? 'hole'}${POWERS[gem & LINES] ?? ''}`
  const thing = blocker ? `blocker of ${plural(blocker, 'layer')}` : named
  return `${thing}${jelly ? ` on ${plural(jelly, 'layer')} of jelly` : ''}, ${describeCell(cell)}`
}
