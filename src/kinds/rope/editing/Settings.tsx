import type { ReactNode } from 'react'
import { ORIGIN } from '@/core/grid'
import { plural } from '@/core/text/words'
import { ChoiceField, NumberField, Section, sharedValue } from '@/ui/fields/Field'
import { resized } from '../../shared/physics/arranging'
import { DEGREE, METRE, SIDE } from '../../shared/physics/body'
import { isTurnable, LEAST_REACH } from '../arranging'
import { FIELD, isSlab, MAX_REACH, MAX_SLACK, nounOf, type Piece, pickupsNeeded, withRole } from '../board'
import { actions, resizeField, type Session } from './actions'
import { USUAL_REACH } from './stencils'

export function Settings({ session }: { readonly session: Session }): ReactNode {
  const { board } = session
  const pickups = withRole(board, 'pickup').length
  const sideField = (label: string, side: 'width' | 'height'): ReactNode => (
    <NumberField
      label={label}
      unit="m"
      value={board[side] / METRE}
      min={FIELD.least / METRE}
      max={FIELD.most / METRE}
      onCommit={(metres) => resizeField(session, { [side]: metres * METRE })}
    />
  )
  return (
    <>
      <Section title="Board">
        {pickups > 0 && (
          <NumberField
            label="Goal needs"
            unit="pick-ups"
            value={pickupsNeeded(board)}
            min={0}
            max={pickups}
            onCommit={(needs) => session.edit({ label: 'Change pick-ups needed', board: { ...board, needs } })}
          />
        )}
        {sideField('Field width', 'width')}
        {sideField('Field height', 'height')}
      </Section>
      <PieceSettings key={session.selection.join()} session={session} />
    </>
  )
}

function PieceSettings({ session }: { readonly session: Session }): ReactNode {
  const pieces = actions.selectedPieces(session)
  const [first] = pieces
  const [areRopes, turn] = [pieces.every(({ role }) => role === 'rope'), pieces.every(isTurnable)]
  if (!first || !(areRopes || turn)) return null
  const change = (verb: string, changed: (piece: Piece) => Piece): void =>
    actions.commit(session, verb, pieces.map(changed))
  const lengthField = (
    label: string,
    key: 'width' | 'height' | 'slack' | 'reach',
    least: number,
    most: number,
  ): ReactNode => (
    <NumberField
      label={label}
      unit="m"
      min={least / METRE}
      max={most / METRE}
      allowsDecimals
      value={sharedValue(pieces, (piece) => (piece[key] ?? 0) / METRE)}
      onCommit={(metres) => {
        const size = { [key]: Math.round(metres * METRE) }
        change('Resize', (piece) => (areRopes ? { ...piece, ...size } : resized(piece, size, ORIGIN)))
      }}
    />
  )
  const tie = sharedValue(pieces, ({ reach }) => (reach ? 'catches' : 'tied'))
  return (
    <Section title={pieces.length === 1 ? `Selected ${nounOf(first.role)}` : plural(pieces.length, 'selected piece')}>
      {areRopes && (
        <ChoiceField
          label="Holds"
          value={tie}
          choices={{ tied: 'From the start', catches: 'Once in reach' }}
          onCommit={(choice) =>
            change('Change', ({ reach, ...piece }) =>
              choice === 'tied' ? piece : { ...piece, reach: reach || USUAL_REACH },
            )
          }
        />
      )}
      {areRopes && tie === 'tied' && lengthField('Slack', 'slack', 0, MAX_SLACK)}
      {areRopes && tie === 'catches' && lengthField('Reach', 'reach', LEAST_REACH, MAX_REACH)}
      {pieces.every(({ role }) => isSlab(role)) && (
        <>
          {lengthField('Width', 'width', SIDE.least, SIDE.most)}
          {lengthField('Height', 'height', SIDE.least, SIDE.most)}
        </>
      )}
      {turn && (
        <NumberField
          label="Turn"
          unit="°"
          value={sharedValue(pieces, (piece) => piece.turn / DEGREE)}
          min={-180}
          max={180}
          allowsDecimals
          onCommit={(degrees) => change('Turn', (piece) => ({ ...piece, turn: Math.round(degrees * DEGREE) + 0 }))}
        />
      )}
    </Section>
  )
}
