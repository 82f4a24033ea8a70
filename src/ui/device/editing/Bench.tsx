import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import type { BoardFault } from '@/core/kind'
import { Surface, type SurfaceProps } from '../Surface'
import './bench.css'

interface BenchProps extends SurfaceProps {
  /** What to do next. */
  readonly prompt: string
  /** The first takes the place of the prompt. */
  readonly faults: readonly BoardFault[]
  /** The answer so far, below the device. */
  readonly tray: ReactNode
}

/** Where a designer sets a device's answer by working the device. */
export function Bench({ prompt, faults: [fault], tray, children, ...surface }: BenchProps): ReactNode {
  return (
    <Surface {...surface} className="bench">
      <p className={`bench-prompt ${fault ? 'warning' : ''}`}>
        {fault && <TriangleAlert />}
        {fault?.message ?? prompt}
      </p>
      {children}
      <div className="bench-tray">{tray}</div>
    </Surface>
  )
}
