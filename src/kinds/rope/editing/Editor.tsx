import { type ReactNode, useMemo, useState } from 'react'
import type { EditorProps } from '@/kinds/view-contract'
import { placedAt } from '@/ui/grid/svg'
import staging from '@/ui/stage/stage.module.css'
import ui from '@/ui/widgets.module.css'
import { METRE } from '../../shared/physics/body'
import { FieldEditor } from '../../shared/physics/editing/FieldEditor'
import { FlightLine } from '../../shared/physics/editing/Marks'
import { drawn, lineThrough, posedAt } from '../../shared/physics/view/drawing'
import { type Board, LOAD_RADIUS, type Piece } from '../board'
import { FORESIGHT, filmOf } from '../physics/film'
import { firstMoment, type Moment } from '../physics/moment'
import { PUFF, Scene } from '../physics/scene'
import { planIn } from '../plan'
import type { State } from '../rules'
import { KEYS } from '../slots'
import type { Timed } from '../solver/windows'
import { Things, Trail } from '../view/Things'
import { actions, placed } from './actions'
import { drawIcon, Loose, STENCILS } from './stencils'
import { TimingChart } from './TimingChart'
import styles from './timing.module.css'

interface Route {
  readonly plan: readonly Timed[]
  readonly path: readonly Moment[]
  /** For each action, the load's way through its window if the action is not yet made. */
  readonly windows: readonly (readonly Moment[])[]
}

function routeOf(board: Board, plan: readonly Timed[]): Route | undefined {
  const last = plan.at(-1)
  if (!last) return undefined
  const [scene, first] = [new Scene(board), firstMoment(board)]
  const windows = plan.map(({ from, to }, index) => filmOf(scene, first, plan.slice(0, index), to).slice(from))
  return { plan, windows, path: filmOf(scene, first, plan, last.tick + FORESIGHT) }
}

function drawCarried(pieces: readonly Piece[]): ReactNode {
  return pieces.map((piece) => <Loose key={piece.id} piece={piece} />)
}

function PuffReach({ blower }: { readonly blower: Piece }): ReactNode {
  const [side, range] = [PUFF.spread / METRE, PUFF.range / METRE]
  return (
    <rect className={styles.reach} transform={posedAt(blower)} x={-side} y={-range} width={2 * side} height={range} />
  )
}

/** Where the load is at one end of a window. */
function Limit({ at }: { readonly at?: Moment }): ReactNode {
  return at && <circle className={styles.limit} transform={placedAt(drawn(at))} r={LOAD_RADIUS / METRE} />
}

export function Editor({ session, preview, faults, insight }: EditorProps<Board, State>): ReactNode {
  const route = useMemo(() => routeOf(session.board, planIn(session.board, insight?.marks)), [session.board, insight])
  const [pointed, setPointed] = useState<number>()
  const act = pointed === undefined ? undefined : route?.plan[pointed]
  const span = act && route?.windows[pointed ?? 0]
  const moment = span?.find(({ tick }) => tick === act?.tick)
  const awaited = faults.length > 0 ? 'the level can be played' : 'the solver has found a win'
  return (
    <div className={staging.bench}>
      <FieldEditor
        {...{ actions, session, faults, drawIcon, drawCarried }}
        scenery={KEYS}
        isPreview={Boolean(moment ?? preview)}
        stencils={STENCILS}
        placed={(pieces) => placed(session.board, pieces)}
        drawBoard={(board) => <Things board={board} moment={moment ?? preview ?? firstMoment(board)} hasNumbers />}
        drawMarks={(board) => (
          <g className={styles.marks}>
            {actions
              .selected({ ...session, board })
              .map((piece) => piece.role === 'blower' && <PuffReach key={piece.id} blower={piece} />)}
            {preview && !moment ? (
              <Trail dots={preview.trail} />
            ) : (
              route && (
                <>
                  {[...route.windows.entries()].map(
                    ([index, way]) =>
                      (!act || index === pointed) && (
                        <path key={index} className={styles.window} d={lineThrough(way)} />
                      ),
                  )}
                  <FlightLine points={route.path} />
                  <Limit at={span?.[0]} />
                  <Limit at={span?.at(-1)} />
                </>
              )
            )}
          </g>
        )}
      />
      <section className={styles.strip} aria-label="Timing">
        {route ? (
          <TimingChart plan={route.plan} pointed={act} onPoint={setPointed} />
        ) : (
          <p className={ui.muted}>The timing of each action shows here once {awaited}.</p>
        )}
      </section>
    </div>
  )
}
