import type { ReactNode } from 'react'
import { Drawing } from '@/ui/grid/Drawing'
import type { Shape } from '../shape'

/** A square around the drawing of a shape. Small shapes all have one scale. */
export function PieceIcon({ shape, children }: { readonly shape: Shape; readonly children: ReactNode }): ReactNode {
  const side = Math.max(4, shape.width, shape.height) + 1
  return (
    <Drawing area={{ x: (shape.width - side) / 2, y: (shape.height - side) / 2, width: side, height: side }}>
      {children}
    </Drawing>
  )
}
