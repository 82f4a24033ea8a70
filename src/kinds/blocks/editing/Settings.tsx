import type { ReactNode } from 'react'
import { cellsOf, type Size } from '@/core/grid'
import { plural } from '@/core/text/words'
import { ChoiceField, Section, SwitchField, sharedValue } from '@/ui/fields/Field'
import { SizeFields } from '@/ui/grid/SizeFields'
import { commitNearby } from '../../shared/sliding/editing/bench'
import { MOTIONS } from '../../shared/sliding/editing/tools'
import { stretchable } from '../../shared/sliding/gestures'
import { type Motion, shapeOf } from '../../shared/sliding/layout'
import { MAX_SIDE } from '../../shared/sliding/rows'
import type { Metric } from '../board'
import { layoutOf, type Part } from '../layout'
import { place, withoutGoal } from '../operations'
import { benchOf, commit, resizeBoard, type Session, selectedParts } from './actions'

const METRICS: Record<Metric, string> = { slide: 'One straight slide', step: 'One cell', path: 'One piece, any path' }

const selectedPieces = (session: Session): Part[] => selectedParts(session).filter((part) => part.motion !== 'wall')

export function Settings({ session }: { readonly session: Session }): ReactNode {
  const layout = layoutOf(session.board)
  return (
    <>
      <Section title="Board">
        <ChoiceField
          label="A move is"
          value={layout.metric}
          choices={METRICS}
          onCommit={(metric) =>
            commit(session, 'Change what a move is', { layout: { ...layout, metric }, ids: session.selection })
          }
        />
        <SizeFields size={layout} max={MAX_SIDE} onResize={(size) => resizeBoard(session, size)} />
      </Section>
      {selectedPieces(session).length > 0 && <PieceSettings key={session.selection.join()} session={session} />}
    </>
  )
}

function PieceSettings({ session }: { readonly session: Session }): ReactNode {
  const pieces = selectedPieces(session)
  const rectangle = stretchable(pieces)
  const layout = layoutOf(session.board)
  const change = (label: string, changed: (piece: Part) => Part): void =>
    commit(session, label, { layout: place(layout, pieces.map(changed), pieces).layout, ids: session.selection })
  const stretch = (piece: Part, size: Size): void =>
    commitNearby(
      benchOf(session),
      'Resize',
      [{ ...piece, cells: cellsOf({ ...shapeOf(piece).corner, ...size }) }],
      [piece],
    )
  const motionLabel = `Change how ${pieces.length === 1 ? 'a piece moves' : 'pieces move'}`
  return (
    <Section title={pieces.length === 1 ? 'Selected piece' : plural(pieces.length, 'selected piece')}>
      <ChoiceField
        label="Moves"
        value={sharedValue(pieces, (piece) => piece.motion as Motion)}
        choices={MOTIONS}
        onCommit={(motion) => change(motionLabel, (piece) => ({ ...piece, motion }))}
      />
      {rectangle && (
        <SizeFields
          size={shapeOf(rectangle)}
          labels={['Width', 'Height']}
          max={MAX_SIDE}
          onResize={(size) => stretch(rectangle, size)}
        />
      )}
      {pieces.length === 1 && (
        <SwitchField
          label="Goal piece"
          value={pieces[0]?.isGoal ?? false}
          onCommit={(isGoal) =>
            change(isGoal ? 'Set goal piece' : 'Clear goal piece', (piece) =>
              isGoal ? { ...piece, isGoal } : withoutGoal(layout, piece),
            )
          }
        />
      )}
    </Section>
  )
}
