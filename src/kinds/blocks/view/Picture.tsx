import type { ReactNode } from 'react'
import { plus } from '@/core/grid'
import type { PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { grown, placedAt } from '@/ui/grid/svg'
import { useLooks } from '@/ui/skin/looks'
import { shapeOf } from '../../shared/sliding/layout'
import { cornerOf } from '../../shared/sliding/moving'
import { FloorArt } from '../../shared/sliding/view/FloorArt'
import { bodyPath, markSpot } from '../../shared/sliding/view/paths'
import type { Board } from '../board'
import { goalOf, layoutOf } from '../layout'
import type { State } from '../rules'
import { KEYS, keysOf } from '../slots'
import styles from './blocks.module.css'
import { colourOf, PartBody } from './PartShape'

/** A thumbnail: few elements, since a list shows many. */
export function Picture({ board, state = {} }: PictureProps<Board, State>): ReactNode {
  const layout = layoutOf(board)
  const { width, height, target } = layout
  const goal = goalOf(layout)
  const edge = Math.max(width, height) / 30
  const lookOf = useLooks()
  const [floor, goalLook] = [lookOf(KEYS.floor), lookOf(KEYS.goal)]
  return (
    <Drawing area={layout} margin={2 * edge}>
      <rect
        className={styles.pictureTray}
        {...grown(layout, 1.4 * edge)}
        rx={3 * edge}
        strokeWidth={edge}
        style={{ fill: floor?.colour, stroke: lookOf(KEYS.frame)?.colour }}
      />
      <FloorArt layout={layout} look={floor} />
      {goal && target && (
        <path
          transform={placedAt(target)}
          d={bodyPath(goal)}
          fill={lookOf(KEYS.exit)?.colour ?? goalLook?.colour ?? colourOf(goal)}
          opacity={0.22}
        />
      )}
      {layout.parts.map((part) => {
        const [place, look] = [placedAt(cornerOf(state, part)), lookOf(...keysOf(part))]
        return look?.url ? (
          <g key={part.id} transform={place}>
            <PartBody part={part} layout={layout} look={look} />
          </g>
        ) : (
          <path key={part.id} transform={place} d={bodyPath(part)} fill={look?.colour ?? colourOf(part, layout)} />
        )
      })}
      {goal && !goalLook?.url && (
        <circle
          transform={placedAt(plus(cornerOf(state, goal), markSpot(shapeOf(goal))))}
          r={0.2}
          fill={goalLook?.ink ?? 'var(--chalk)'}
        />
      )}
    </Drawing>
  )
}
