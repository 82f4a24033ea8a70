import { Dices } from 'lucide-react'
import type { ReactNode } from 'react'
import { sizeOfRows } from '@/core/grid'
import { Button } from '@/ui/Button'
import { ChoiceField, NumberField, Section, SwitchField } from '@/ui/fields/Field'
import { SizeFields } from '@/ui/grid/SizeFields'
import ui from '@/ui/widgets.module.css'
import { PiecePad } from '../../shared/polyomino/editing/PiecePad'
import { selectedPieces } from '../../shared/polyomino/editing/piece-list'
import { Stock } from '../../shared/polyomino/editing/Stock'
import { PENTOMINOES, TETROMINOES } from '../../shared/polyomino/stock'
import { MAX_HAND, MAX_LINES, MAX_PIECE_SIDE, MAX_PIECES, MAX_PREVIEW, MAX_SEED, MAX_SIDE } from '../board'
import { BLOCKS } from '../sets'
import { KEYS } from '../slots'
import {
  CLASSICS,
  change,
  dealAgain,
  keepDeal,
  list,
  resizeBoard,
  type Session,
  setDealing,
  startClassic,
} from './actions'
import { drawPiece } from './Editor'

interface Props {
  readonly session: Session
}

export function Settings({ session }: Props): ReactNode {
  const { board } = session
  const selected = selectedPieces(session)
  const [index = -1] = selected.length === 1 ? selected : []
  const piece = board.pieces[index]
  return (
    <>
      {piece && (
        <PiecePad
          index={index}
          piece={piece}
          maxSide={MAX_PIECE_SIDE}
          keys={KEYS}
          draw={drawPiece}
          onChange={(changed) => list.changeSelected(session, 'Reshape', () => changed)}
        />
      )}
      <Section title="Board">
        <ChoiceField
          label="Pieces are"
          value={board.mode}
          choices={{ drop: 'Dropped', place: 'Placed freely' }}
          onCommit={(mode) => change(session, 'Change how pieces are played', { mode })}
        />
        <SizeFields size={sizeOfRows(board.rows)} max={MAX_SIDE} onResize={(size) => resizeBoard(session, size)} />
        <ChoiceField
          label="Goal"
          value={board.goal}
          choices={{ lines: 'Clear lines', gems: 'Clear the gems', empty: 'Empty the board' }}
          onCommit={(goal) => change(session, 'Change the goal', { goal })}
        />
        {board.goal === 'lines' && (
          <NumberField
            label="Lines"
            value={board.lines}
            min={1}
            max={MAX_LINES}
            onCommit={(lines) => change(session, 'Change the goal', { lines })}
          />
        )}
      </Section>
      <QueueSettings session={session} />
      <Stock
        sets={[TETROMINOES, BLOCKS, PENTOMINOES]}
        draw={drawPiece}
        onAdd={(added) => list.addPieces(session, 'Add', added, selected)}
      />
      <Section title="Start afresh">
        {Object.values(CLASSICS).map((classic) => (
          <Button key={classic.label} onClick={() => startClassic(session, classic)}>
            {classic.label}, {classic.width} × {classic.height}
          </Button>
        ))}
      </Section>
    </>
  )
}

function QueueSettings({ session }: Props): ReactNode {
  const { mode, rotate, hand, preview, deal } = session.board
  return (
    <Section title="Queue">
      <SwitchField
        label="Pieces turn"
        value={rotate}
        onCommit={(rotate) => change(session, rotate ? 'Allow turning' : 'Forbid turning', { rotate })}
      />
      {mode === 'place' && (
        <NumberField
          label="Hand"
          unit="pieces"
          value={hand}
          min={1}
          max={MAX_HAND}
          onCommit={(hand) => change(session, 'Change the hand', { hand })}
        />
      )}
      <NumberField
        label="Show next"
        unit="pieces"
        value={preview}
        min={1}
        max={MAX_PREVIEW}
        onCommit={(preview) => change(session, 'Change the next pieces shown', { preview })}
      />
      <SwitchField label="Deal at random" value={deal !== undefined} onCommit={(isOn) => setDealing(session, isOn)} />
      {deal && (
        <>
          <NumberField
            label="Length"
            unit="pieces"
            value={deal.count}
            min={1}
            max={MAX_PIECES}
            onCommit={(count) => change(session, 'Change the length of the queue', { deal: { ...deal, count } })}
          />
          <NumberField
            label="Deal number"
            value={deal.seed}
            min={0}
            max={MAX_SEED}
            onCommit={(seed) => change(session, 'Change the deal', { deal: { ...deal, seed } })}
          />
          <p className={ui.note}>Every player gets the same deal.</p>
          <Button onClick={() => dealAgain(session)}>
            <Dices /> Deal again
          </Button>
          <Button onClick={() => keepDeal(session)}>Edit this deal as a queue</Button>
        </>
      )}
    </Section>
  )
}
