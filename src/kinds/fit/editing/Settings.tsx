import { Dices } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { sizeOfRows } from '@/core/grid'
import { Button } from '@/ui/Button'
import { NumberField, Section, SwitchField } from '@/ui/fields/Field'
import { SizeFields } from '@/ui/grid/SizeFields'
import { PiecePad } from '../../shared/polyomino/editing/PiecePad'
import { selectedPieces } from '../../shared/polyomino/editing/piece-list'
import { Stock } from '../../shared/polyomino/editing/Stock'
import type { Shape } from '../../shared/polyomino/shape'
import { PENTOMINOES, TETROMINOES } from '../../shared/polyomino/stock'
import { type Board, MAX_PIECES, MAX_SIDE } from '../board'
import { KEYS } from '../slots'
import { PieceShape } from '../view/Shapes'
import { cutBoard, list, resizeBoard, type Session, usualCount } from './actions'

const drawStock = (shape: Shape): ReactNode => <PieceShape piece={0} shape={shape} />

export function Settings({ session }: { readonly session: Session }): ReactNode {
  const { board } = session
  const selected = selectedPieces(session)
  const [index = -1] = selected.length === 1 ? selected : []
  const piece = board.pieces[index]
  const [count, setCount] = useState<number>()
  const allow = (label: string, rules: Partial<Board>): void =>
    list.commit(session, label, { ...board, ...rules }, selected)
  return (
    <>
      {piece && (
        <PiecePad
          index={index}
          piece={piece}
          maxSide={MAX_SIDE}
          keys={KEYS}
          draw={(shape) => <PieceShape board={board} piece={index} shape={shape} />}
          onChange={(changed) => list.changeSelected(session, 'Reshape', () => changed)}
        />
      )}
      <Section title="Board">
        <SizeFields size={sizeOfRows(board.rows)} max={MAX_SIDE} onResize={(size) => resizeBoard(session, size)} />
        <SwitchField
          label="Pieces turn"
          value={board.rotate}
          onCommit={(rotate) => allow(rotate ? 'Allow turning' : 'Forbid turning', { rotate })}
        />
        <SwitchField
          label="Pieces flip"
          value={board.flip}
          onCommit={(flip) => allow(flip ? 'Allow flipping' : 'Forbid flipping', { flip })}
        />
        <NumberField
          label="Cut into"
          unit="pieces"
          value={count ?? usualCount(board)}
          min={1}
          max={MAX_PIECES}
          onCommit={setCount}
        />
        <Button onClick={() => cutBoard(session, count)}>
          <Dices /> Cut the board
        </Button>
      </Section>
      <Stock
        sets={[TETROMINOES, PENTOMINOES]}
        draw={drawStock}
        onAdd={(added) => list.addPieces(session, 'Add', added, selected)}
      />
    </>
  )
}
