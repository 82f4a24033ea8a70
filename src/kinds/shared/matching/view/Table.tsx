import type { CSSProperties, KeyboardEvent, ReactNode } from 'react'
import type { Cell } from '@/core/grid'
import { list, message, type Value } from '@/core/messages/message'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { Cursor } from '@/ui/grid/Cursor'
import { Drawing } from '@/ui/grid/Drawing'
import { squareIn } from '@/ui/grid/svg'
import { useTranslator } from '@/ui/translator'
import type { GestureInput } from '@/ui/use-gesture'
import { type Board, sizeOf } from '../board'
import { amountsOf } from '../goals'
import type { State } from '../state'
import type { Cast } from './cast'
import { Goals } from './Goals'
import pieces from './pieces.module.css'
import styles from './play.module.css'
import type { Scene } from './scenes'

const MARGIN = 0.2

interface TableProps {
  readonly cast: Cast
  readonly board: Board
  readonly state: State
  readonly isOver: boolean
  readonly scene?: Scene
  readonly input: Pick<GestureInput<unknown>, 'svg' | 'handlers'>
  /** While the keyboard is in use. */
  readonly cursor?: Cell
  /** For a screen reader: what came of the last move, and where the player is now. */
  readonly outcome?: Value
  readonly place?: Value | false
  /** The board, in cells. */
  readonly children: ReactNode
  onKeyDown(event: KeyboardEvent): void
}

/** The goals above a board in play, and the surface that takes the player's input. */
export function Table(props: TableProps): ReactNode {
  const t = useTranslator()
  const { cast, board, state, scene, input, cursor, outcome } = props
  const { game } = cast
  const size = sizeOf(board)
  const told = list('sentences', [
    outcome,
    outcome && message(`${game.id}.remaining`, { goals: list('commas', amountsOf(game, board, state)) }),
    props.place,
  ])
  const style = { '--beat': `${scene?.milliseconds ?? 0}ms` } as CSSProperties
  return (
    <div className={styles.play} aria-busy={!!scene} style={style}>
      <Goals className={styles.goals} cast={cast} board={board} state={scene?.state ?? state} />
      <BoardSurface
        className={styles.surface}
        style={{ aspectRatio: (size.width + 2 * MARGIN) / (size.height + 2 * MARGIN) }}
        takesFocus={!props.isOver}
        spoken={t.format(told)}
        onKeyDown={props.onKeyDown}
        {...input.handlers}
      >
        <Drawing ref={input.svg} area={size} margin={MARGIN}>
          {props.children}
          {cursor && <Cursor cell={cursor} className={pieces.cursor} {...squareIn(cursor, 0.04)} rx={0.16} />}
        </Drawing>
        {scene?.caption && <p className={styles.caption}>{t.format(scene.caption)}</p>}
      </BoardSurface>
    </div>
  )
}
