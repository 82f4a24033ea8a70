import type { ReactNode } from 'react'
import { geometryOf } from '../geometry'

/** Inner lines, so many cells apart each way. */
export function linesPath(size: number, across: number, down: number): string {
  const offsets = (step: number): number[] => Array.from({ length: size / step - 1 }, (_, index) => (index + 1) * step)
  return [...offsets(across).map((x) => `M${x} 0v${size}`), ...offsets(down).map((y) => `M0 ${y}h${size}`)].join('')
}

export function Lines({ size }: { readonly size: number }): ReactNode {
  const { boxWidth, boxHeight } = geometryOf(size)
  return (
    <g className="sudoku-lines">
      <path className="sudoku-thin" d={linesPath(size, 1, 1)} />
      <path d={linesPath(size, boxWidth, boxHeight)} />
      <rect x={-0.02} y={-0.02} width={size + 0.04} height={size + 0.04} rx={0.08} />
    </g>
  )
}
