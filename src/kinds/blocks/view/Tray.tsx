import { clsx } from 'clsx'
import type { CSSProperties, ReactNode } from 'react'
import { type Cell, cellsOf, ORIGIN } from '@/core/grid'
import { grown, placedAt, squaresPath } from '@/ui/grid/svg'
import { type ShownLook, useLooks } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import { shapeOf } from '../../shared/sliding/layout'
import { FloorArt } from '../../shared/sliding/view/FloorArt'
import { haloPath } from '../../shared/sliding/view/paths'
import { goalOf, type Layout } from '../layout'
import { KEYS } from '../slots'
import styles from './blocks.module.css'

const FRAME = 0.24

/** The side of the board that the goal touches, as a direction. It is drawn as an exit. */
export function exitOf(layout: Layout): Cell | undefined {
  const goal = goalOf(layout)
  const { target } = layout
  if (!goal || !target) return undefined
  const { width, height } = shapeOf(goal)
  const [slidesAcross, slidesDown] = [goal.motion !== 'vertical', goal.motion !== 'horizontal']
  if (slidesDown && target.y + height === layout.height) return { x: 0, y: 1 }
  if (slidesAcross && target.x + width === layout.width) return { x: 1, y: 0 }
  if (slidesAcross && target.x === 0) return { x: -1, y: 0 }
  return slidesDown && target.y === 0 ? { x: 0, y: -1 } : undefined
}

/** Everything under the pieces: the frame, the cells, the exit and the goal's outline. */
export function Tray({ layout }: { readonly layout: Layout }): ReactNode {
  const { width, height, target } = layout
  const goal = goalOf(layout)
  const lookOf = useLooks()
  const [floor, frame, exit] = [KEYS.floor, KEYS.frame, KEYS.exit].map((key) => lookOf(key))
  const colours = { '--blocks-floor': floor?.colour, '--blocks-exit': exit?.colour ?? lookOf(KEYS.goal)?.colour }
  const hasDoorway = exitOf(layout) !== undefined
  // The exit is enough to show the goal of a piece on an axis. Any other goal is drawn as an outline.
  const isOutlined = goal?.motion === 'free' || !hasDoorway
  const frameFill = frame?.colour ?? (frame?.url ? 'transparent' : 'var(--board-frame)')
  return (
    <g style={colours as CSSProperties}>
      <rect {...grown(layout, FRAME)} rx={0.38} fill={frameFill} data-slot={KEYS.frame} />
      <SlotImage look={frame} {...grown(layout, FRAME)} fit="stretch" unit={1} />
      <rect className={styles.trayWell} {...grown(layout, 0.04)} rx={floor?.url ? 0.04 : 0.2} data-slot={KEYS.floor} />
      <Exit layout={layout} look={exit} />
      {!floor?.url && (
        <path
          className={clsx(styles.trayCells, floor && styles.tinted)}
          style={floor && ({ '--board-cell': floor.ink } as CSSProperties)}
          d={squaresPath(cellsOf({ ...ORIGIN, width, height }), 0.17)}
        />
      )}
      <FloorArt layout={layout} look={floor} />
      {goal && target && isOutlined && (
        <g transform={placedAt(target)}>
          {!hasDoorway && <SlotImage look={exit} width={shapeOf(goal).width} height={shapeOf(goal).height} />}
          <path className={styles.trayTarget} d={haloPath(goal)} data-slot={KEYS.exit} />
        </g>
      )}
    </g>
  )
}

function Exit({ layout, look }: { readonly layout: Layout; readonly look?: ShownLook }): ReactNode {
  const exit = exitOf(layout)
  const goal = goalOf(layout)
  if (!exit || !goal || !layout.target) return null
  const { width, height } = shapeOf(goal)
  const doorway = {
    x: layout.target.x + (width * (1 + exit.x)) / 2,
    y: layout.target.y + (height * (1 + exit.y)) / 2,
  }
  const half = (exit.x === 0 ? width : height) / 2 - 0.055
  const doorstep = { x: 0, y: -half, width: 0.56, height: 2 * half }
  return (
    <g transform={`${placedAt(doorway)} rotate(${(Math.atan2(exit.y, exit.x) * 180) / Math.PI})`}>
      <rect className={styles.trayWell} x={-0.1} y={-half} width={FRAME + 0.11} height={2 * half} />
      {look?.url ? (
        <SlotImage look={look} {...doorstep} />
      ) : (
        <path className={styles.trayExit} d="M.17-.21.39 0 .17.21" />
      )}
      <rect {...doorstep} fill="transparent" data-slot={KEYS.exit} />
    </g>
  )
}
