import type { ReactNode } from 'react'
import { plural } from '@/core/text/words'
import { ChoiceField, NumberField, Section, sharedValue } from '@/ui/fields/Field'
import { resized } from '../../shared/physics/arranging'
import { SIDE } from '../../shared/physics/body'
import { DEGREE, FIELD, isTarget, MAX_SHOTS, METRE, type Piece } from '../board'
import { actions, resizeField, type Session } from './actions'
import { MATERIAL_NAMES } from './Palette'

const SIDE_FIELD = { min: SIDE.least / METRE, max: SIDE.most / METRE, unit: 'm', allowsDecimals: true }
/** A piece grows from the middle of its foot. */
const UPWARDS = { x: 0, y: 1 }

export function Settings({ session }: { readonly session: Session }): ReactNode {
  const { board } = session
  const pieces = actions.selectedPieces(session)
  return (
    <>
      <Section title="Board">
        <NumberField
          label="Shots"
          value={board.shots}
          min={1}
          max={MAX_SHOTS}
          onCommit={(shots) => session.edit({ label: 'Change shots', board: { ...board, shots } })}
        />
        <NumberField
          label="Field width"
          unit="m"
          value={board.width / METRE}
          min={FIELD.narrowest / METRE}
          max={FIELD.widest / METRE}
          onCommit={(width) => resizeField(session, width * METRE)}
        />
      </Section>
      {pieces.length > 0 && <PieceSettings key={session.selection.join()} session={session} />}
    </>
  )
}

function PieceSettings({ session }: { readonly session: Session }): ReactNode {
  const pieces = actions.selectedPieces(session)
  const change = (verb: string, changed: (piece: Piece) => Piece): void =>
    actions.commit(session, verb, pieces.map(changed))
  const turnTo = (turn: number): Piece[] => pieces.map((piece) => ({ ...piece, turn }))
  const areRound = pieces.every(({ shape }) => shape === 'ball')
  const sideField = (label: string, side: 'width' | 'height'): ReactNode => (
    <NumberField
      label={label}
      {...SIDE_FIELD}
      value={sharedValue(pieces, (piece) => piece[side] / METRE)}
      onCommit={(metres) => change('Resize', (piece) => resized(piece, { [side]: metres * METRE }, UPWARDS))}
    />
  )
  return (
    <Section title={pieces.length === 1 ? 'Selected piece' : plural(pieces.length, 'selected piece')}>
      {!pieces.some(isTarget) && (
        <ChoiceField
          label="Material"
          value={sharedValue(pieces, (piece) => piece.material as keyof typeof MATERIAL_NAMES)}
          choices={MATERIAL_NAMES}
          onCommit={(material) => change('Change the material of', (piece) => ({ ...piece, material }))}
        />
      )}
      {sideField(areRound ? 'Size' : 'Width', 'width')}
      {!areRound && sideField('Height', 'height')}
      <NumberField
        label="Turn"
        unit="°"
        value={sharedValue(pieces, (piece) => piece.turn / DEGREE)}
        min={-180}
        max={180}
        allowsDecimals
        onCommit={(degrees) => actions.commitRested(session, 'Turn', turnTo(Math.round(degrees * DEGREE) + 0))}
      />
    </Section>
  )
}
