import { clsx } from 'clsx'
import type { ReactNode, Ref } from 'react'
import { BoardSurface, type BoardSurfaceProps } from '../grid/BoardSurface'
import styles from './stage.module.css'
import type { Stage } from './use-stage'

interface StageBoardProps extends BoardSurfaceProps {
  readonly stage: Stage
  /** For the group that holds the children, which are in the board's units. */
  readonly surface?: Ref<SVGGElement>
  readonly hasCrosshair?: boolean
  /** What floats over the stage, such as a shelf. */
  readonly beside?: ReactNode
}

/** A board in the editor, which zooms and pans. */
export function StageBoard(props: StageBoardProps): ReactNode {
  const { stage, surface, hasCrosshair, beside, className, children, ...board } = props
  return (
    <div className={styles.stage} {...stage.props}>
      <BoardSurface
        className={clsx(styles.board, hasCrosshair && styles.crosshair, className)}
        aria-label="Board"
        {...board}
      >
        <svg aria-hidden>
          <g ref={surface} data-testid="board" data-cells transform={stage.transform}>
            {children}
          </g>
        </svg>
      </BoardSurface>
      {beside}
    </div>
  )
}
