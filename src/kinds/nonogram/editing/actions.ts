import { type Box, boundsOf, type Cell, isInside, ORIGIN, type Size, sizeOfRows } from '@/core/grid'
import { plural } from '@/core/text/words'
import type { BoardSession, SelectionActions } from '@/kinds/view-contract'
import { type Board, pictureOf, sizeOf } from '../board'
import { changesIn, cropped, parseRows, stamped, withPicture } from '../edits'
import { blankRows, countFilled, type Rows } from '../rows'
import { writeNon } from '../text'

export type Session = BoardSession<Board>

/** A selection is a rectangle, and its ids are the numbers of two opposite corners. */
export function selectionOf(from: Cell, to: Cell): string[] {
  return [from, to].map(({ x, y }) => `${x},${y}`)
}

export function selectedBox({ board, selection }: Session): Box | undefined {
  const corners = selection.map((id) => id.split(',').map(Number)).map(([x = -1, y = -1]) => ({ x, y }))
  return corners.length > 0 && corners.every((corner) => isInside(corner, sizeOf(board)))
    ? boundsOf(corners)
    : undefined
}

/** The picture to edit. If the board has only clues, it tells the designer so. */
function editablePicture(session: Session): Rows | undefined {
  const picture = pictureOf(session.board)
  if (!picture) session.refuse('This board has only clues. Use their solution as the picture, or start an empty one.')
  return picture
}

export function redraw(session: Session, label: string, change: (picture: Rows) => Rows): void {
  const picture = editablePicture(session)
  const next = picture && change(picture)
  if (!next || next.join() === picture.join()) return
  // The marks of Make it unique last until the next edit.
  const selection = changesIn(session.selection).length > 0 ? [] : session.selection
  session.edit({ label, board: withPicture(session.board, next), selection })
}

export function replacePicture({ board, edit }: Session, label: string, picture: Rows): void {
  const lost = board.clues ? 'clues are' : countFilled(board.picture ?? []) > 0 && 'picture is'
  edit({ label, board: withPicture(board, picture), selection: [], loss: lost ? `The old ${lost} gone.` : undefined })
}

export function resize(session: Session, size: Size): void {
  const picture = editablePicture(session)
  if (!picture) return
  const next = cropped(picture, { ...ORIGIN, ...size })
  const lost = countFilled(picture) - countFilled(next)
  session.edit({
    label: 'Resize the picture',
    board: withPicture(session.board, next),
    selection: [],
    loss: lost > 0 ? `The smaller grid cut ${plural(lost, 'filled cell')} from the picture.` : undefined,
  })
}

function stamp(session: Session, label: string, patch: Rows, corner: Cell): void {
  const picture = editablePicture(session)
  if (!picture) return
  const { width, height } = sizeOfRows(patch)
  const far = { x: corner.x + width - 1, y: corner.y + height - 1 }
  if (isInside(far, sizeOfRows(picture))) {
    const board = withPicture(session.board, stamped(picture, patch, corner))
    session.edit({ label, board, selection: selectionOf(corner, far) })
  } else session.refuse(`There is no room there for ${width} × ${height} cells. Make the grid larger first.`)
}

export const selectionActions: SelectionActions<Board> = {
  selectAll(session): void {
    const { width, height } = sizeOf(session.board)
    session.select(selectionOf(ORIGIN, { x: width - 1, y: height - 1 }))
  },
  remove(session): void {
    const box = selectedBox(session)
    if (box) redraw(session, 'Erase', (picture) => stamped(picture, blankRows(box), box))
  },
  duplicate(session): void {
    const [box, picture] = [selectedBox(session), pictureOf(session.board)]
    if (!box || !picture) return
    const fitsBeside = box.x + 2 * box.width <= sizeOfRows(picture).width
    const corner = fitsBeside ? { x: box.x + box.width, y: box.y } : { x: box.x, y: box.y + box.height }
    stamp(session, 'Duplicate', cropped(picture, box), corner)
  },
  copy(session): string {
    const [box, picture] = [selectedBox(session), pictureOf(session.board)]
    return box && picture ? cropped(picture, box).join('\n') : writeNon(session.board)
  },
  paste(session, text): boolean {
    const patch = parseRows(text)
    if (patch) stamp(session, 'Paste', patch, selectedBox(session) ?? ORIGIN)
    return patch !== undefined
  },
}
