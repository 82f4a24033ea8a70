// Line art for the kinds' figures on paper. Lengths are in cells.
import type { ReactNode, SVGAttributes } from 'react'
import type { Cell } from '@/core/grid'
import { textWidth } from './text'

type Paint = Pick<SVGAttributes<SVGElement>, 'fill' | 'stroke' | 'strokeWidth' | 'strokeLinecap'>

export const THIN: Paint = { fill: 'none', stroke: 'var(--muted)', strokeWidth: 0.022 }
export const THICK: Paint = { fill: 'none', stroke: 'var(--ink)', strokeWidth: 0.06, strokeLinecap: 'round' }
/** The colour of what a solution adds. */
export const ANSWER_INK = 'var(--accent-text)'

interface LabelProps extends Cell {
  readonly size: number
  /** Longer text is set smaller. */
  readonly width?: number
  readonly fill?: string
  readonly isBold?: boolean
  /** Gives it a white rim, so that it can be read on any art. */
  readonly isOnArt?: boolean
  readonly children: string | number
}

/** Text centred on a point. It is scaled down, since browsers lay out tiny fonts badly. */
export function Label({ x, y, size, width, fill, isBold, isOnArt, children }: LabelProps): ReactNode {
  const fontSize = 100 * (width ? Math.min(size, width / textWidth(String(children))) : size)
  const rim = isOnArt && { stroke: 'var(--chalk)', strokeWidth: fontSize / 4, paintOrder: 'stroke' }
  return (
    <text
      transform="scale(.01)"
      x={100 * x}
      y={100 * y + 0.36 * fontSize}
      fontSize={fontSize}
      fontWeight={isBold ? 700 : 400}
      textAnchor="middle"
      strokeLinejoin="round"
      fill={isOnArt ? 'var(--ink)' : (fill ?? 'var(--ink)')}
      {...rim}
    >
      {children}
    </text>
  )
}
