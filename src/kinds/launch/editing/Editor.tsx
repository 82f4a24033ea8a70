import { type ReactNode, useState } from 'react'
import type { EditorProps } from '@/kinds/view-contract'
import staging from '@/ui/stage/stage.module.css'
import ui from '@/ui/widgets.module.css'
import { isFixture } from '../../shared/physics/arranging'
import { FieldEditor } from '../../shared/physics/editing/FieldEditor'
import { Badge } from '../../shared/physics/editing/Marks'
import { posedAt } from '../../shared/physics/view/drawing'
import scenery from '../../shared/physics/view/field.module.css'
import type { Aim } from '../aims'
import { dropped } from '../arranging'
import { type Board, isTarget, type Piece, posesOf } from '../board'
import type { State } from '../rules'
import { KEYS } from '../slots'
import { trailPath } from '../view/drawing'
import { PieceShape, Pieces } from '../view/PieceShape'
import { Sling } from '../view/Sling'
import { AimChart } from './AimChart'
import { actions } from './actions'
import chart from './aims.module.css'
import { FlightPath } from './Marks'
import { Materials, PieceIcon, type Stuff, stencilsOf } from './Palette'

export function Editor(props: EditorProps<Board, State>): ReactNode {
  const { session, insight, faults } = props
  const [pointed, setPointed] = useState<Aim>()
  const map = insight?.marks?.aims
  const aim = map && pointed
  const awaited = faults.length > 0 ? 'the level can be played' : 'the solver has tried them'
  return (
    <div className={staging.bench}>
      <Field {...props} aim={aim} />
      <section className={chart.strip} aria-label="Map of aims">
        {map ? (
          <AimChart map={map} targets={session.board.pieces.filter(isTarget).length} aim={aim} onPoint={setPointed} />
        ) : (
          <p className={ui.muted}>The map of winning aims shows here once {awaited}.</p>
        )}
      </section>
    </div>
  )
}

function drawCarried(pieces: readonly Piece[]): ReactNode {
  return pieces.map((piece) =>
    isFixture(piece) ? (
      <Sling key={piece.id} sling={piece} isLoaded />
    ) : (
      <g key={piece.id} transform={posedAt(piece)}>
        <PieceShape piece={piece} />
      </g>
    ),
  )
}

function Field(props: EditorProps<Board, State> & { readonly aim?: Aim }): ReactNode {
  const { session, preview, faults, insight, aim } = props
  const [material, setMaterial] = useState<Stuff>('wood')
  const shown = aim ? undefined : preview
  const { sling, width } = session.board
  return (
    <FieldEditor
      {...{ actions, session, faults, drawCarried }}
      scenery={KEYS}
      isPreview={Boolean(shown ?? aim)}
      stencils={stencilsOf(material)}
      choices={<Materials chosen={material} onChoose={setMaterial} />}
      drawIcon={(piece) => <PieceIcon piece={piece} />}
      placed={(pieces) => dropped(session.board, pieces, pieces.some(isFixture) ? sling : { x: width * 0.6, y: 0 })}
      drawBoard={(board) => (
        <>
          <Sling sling={board.sling} isLoaded />
          <Pieces board={board} poses={shown?.poses ?? posesOf(board)} />
        </>
      )}
      drawMarks={({ pieces }, scale) => (
        <>
          {shown?.last && <path className={scenery.trail} d={trailPath(sling, shown.last, shown.last.steps)} />}
          {pieces
            .filter((_, index) => !shown && insight?.marks?.falling?.includes(index))
            .map((piece) => (
              <Badge key={piece.id} at={piece} sign="falling" scale={scale} />
            ))}
          {aim && <FlightPath board={session.board} aim={aim} scale={scale} />}
        </>
      )}
    />
  )
}
