import { memo, type ReactNode } from 'react'
import { sizeOfRows } from '@/core/grid'
import { rulingPath } from '@/ui/grid/svg'
import type { Rows } from '../rows'
import { crossesPath, filledPath } from './paths'

/** The grid, in units of one cell. */
export const Cells = memo(({ rows }: { readonly rows: Rows }): ReactNode => {
  const size = sizeOfRows(rows)
  return (
    <>
      <rect className="nonogram-paper" {...size} />
      <path className="nonogram-filled" d={filledPath(rows)} />
      <path className="nonogram-crosses" d={crossesPath(rows)} />
      <path className="nonogram-ruling" d={rulingPath(size, 1)} />
      <path
        className="nonogram-ruling nonogram-bold"
        d={`${rulingPath(size, 5)}M0 0h${size.width}v${size.height}H0z`}
      />
    </>
  )
})
