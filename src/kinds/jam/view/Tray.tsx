import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { type Cell, cellKey, cellsOf, connectedGroups, isInside } from '@/core/grid'
import { memoize } from '@/core/memo'
import { grown, placedAt, squaresPath } from '@/ui/grid/svg'
import { useLooks } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import { FloorArt } from '../../shared/sliding/view/FloorArt'
import { outline } from '../../shared/sliding/view/outline'
import { type Gate, SIDES } from '../board'
import { gatesOf, isFloor, isUpright, type Layout, outwards } from '../layout'
import { gateId } from '../pointing'
import { blockKey, gateKey, KEYS } from '../slots'
import { fillOf, inkOf, SIGNS } from './colours'
import styles from './jam.module.css'

/** How thick the rim is, in cells. */
export const RIM = 0.4

/** Walls that reach the outside cut into the board's outline. The others stand in it. */
const pathsOf = memoize((layout: Layout) => {
  const floor = cellsOf(layout).filter((cell) => isFloor(layout, cell))
  const [outside = []] = connectedGroups(cellsOf(grown(layout, 1)).filter((cell) => !isFloor(layout, cell)))
  const cut = new Set(outside.filter((cell) => isInside(cell, layout)).map(cellKey))
  return {
    rim: outline(
      cellsOf(layout).filter((cell) => !cut.has(cellKey(cell))),
      -RIM,
      0.1,
    ),
    well: outline(floor, -0.02, 0.1),
    cells: squaresPath(floor, 0.15),
  }
})

/** The middle of the line between a gate and the floor. */
function mouthOf({ side, x, y, length }: Gate): Cell {
  const out = outwards(side)
  return isUpright(side) ? { x: x + (1 + out.x) / 2, y: y + length / 2 } : { x: x + length / 2, y: y + (1 + out.y) / 2 }
}

/** Everything under the blocks. A plain one is for a thumbnail. */
export function Tray({ layout, isPlain }: { readonly layout: Layout; readonly isPlain?: boolean }): ReactNode {
  const lookOf = useLooks()
  const [floor, paths] = [lookOf(KEYS.floor), pathsOf(layout)]
  const rim = lookOf(KEYS.rim)?.colour ?? 'var(--board-wall)'
  return (
    <>
      <path d={paths.rim} fill={rim} data-slot={KEYS.rim} />
      <path d={paths.well} fill={floor?.colour ?? 'var(--board-well)'} data-slot={KEYS.floor} />
      {!isPlain && !floor?.url && (
        <path
          className={clsx(styles.cells, floor && styles.tinted)}
          d={paths.cells}
          color={floor?.ink ?? 'var(--board-cell)'}
        />
      )}
      <FloorArt layout={layout} look={floor} outline={paths.well} />
      {gatesOf(layout).map((gate) => (
        <GateShape key={gateId(gate)} gate={gate} isPlain={isPlain} />
      ))}
    </>
  )
}

/** It is drawn as a gate at the top, and turned. */
function GateShape({ gate, isPlain }: { readonly gate: Gate; readonly isPlain?: boolean }): ReactNode {
  const lookOf = useLooks()
  const { colour, side, length } = gate
  const look = lookOf(gateKey(colour))
  const paint = look?.colour ? look : lookOf(blockKey(colour))
  const angle = 90 * (SIDES.indexOf(side) + 1)
  const box = { x: 0.03 - length / 2, y: -RIM - 0.04, width: length - 0.06, height: RIM + 0.03 }
  const middle = box.y + box.height / 2
  const transform = `${placedAt(mouthOf(gate))} rotate(${angle})`
  const fill = look?.image && !look.colour ? 'transparent' : fillOf(colour, paint)
  if (isPlain) return <rect transform={transform} {...box} rx={0.1} fill={fillOf(colour, paint)} />
  const chevrons = [-1, 1].map((end) => `M${end * (length / 2 - 0.42) - 0.1} ${middle + 0.05}l.1-.1.1.1`)
  return (
    <g data-part={gateId(gate)}>
      <g transform={transform}>
        <rect {...box} rx={0.1} fill={fill} data-slot={gateKey(colour)} />
        {look?.image ? (
          <SlotImage look={look} {...box} fit="stretch" unit={1} />
        ) : (
          <g className={styles.mark} color={inkOf(colour, paint)}>
            <rect className={styles.bevel} {...grown(box, -0.025)} rx={0.08} />
            <path
              transform={`translate(0 ${middle}) rotate(${-angle}) scale(.68)`}
              d={SIGNS[colour]}
              fill="currentColor"
            />
            {length > 1 && <path className={styles.chevron} d={chevrons.join('')} />}
          </g>
        )}
      </g>
    </g>
  )
}
