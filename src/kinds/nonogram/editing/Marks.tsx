import { memo, type ReactNode, useId } from 'react'
import { cellAtIndex } from '@/core/grid'
import type { Insight } from '@/core/kind'
import { pathInEach } from '@/ui/grid/svg'
import styles from './editing.module.css'

/** More bold frames than this would hide the picture. */
const MOST_BOLD_FRAMES = 40

interface MarksProps {
  readonly marks: NonNullable<Insight['marks']>
  readonly width: number
}

/** One rectangle for each run of the cells, which are in order. */
function areaPath(cells: readonly number[], width: number): string {
  let path = ''
  for (let at = 0, length = 1; at < cells.length; at += length) {
    const first = cells[at] ?? 0
    const { x, y } = cellAtIndex(first, width)
    for (length = 1; x + length < width && cells[at + length] === first + length; ) length++
    path += `M${x} ${y}h${length}v1h-${length}z`
  }
  return path
}

/** Hatches the cells that need a guess, rings those in which two solutions differ, and frames changed ones. */
export const Marks = memo(function Marks({ marks: { guess, differing, changed }, width }: MarksProps): ReactNode {
  const hatching = useId()
  const inEach = (cells: readonly number[], shape: string): string =>
    pathInEach(
      cells.map((index) => cellAtIndex(index, width)),
      shape,
    )
  const frames = changed && inEach(changed, 'h1v1h-1z')
  const isFew = (changed?.length ?? 0) <= MOST_BOLD_FRAMES
  return (
    <g pointerEvents="none">
      {guess && (
        <>
          <pattern id={hatching} width={1} height={1} patternUnits="userSpaceOnUse">
            <rect fill="var(--star)" fillOpacity={0.22} width={1} height={1} />
            <path className={styles.hatching} d="M0 .5l.5-.5m-.5 1l1-1m-.5 1l.5-.5" />
          </pattern>
          <path fill={`url(#${hatching})`} d={areaPath(guess, width)} />
        </>
      )}
      {differing && (
        <path className={styles.differing} d={inEach(differing, 'm.3.5a.2.2 0 0 0 .4 0a.2.2 0 0 0-.4 0')} />
      )}
      {frames && isFew && <path className={styles.halo} d={frames} />}
      {frames && <path className={isFew ? styles.changed : styles.manyChanged} d={frames} />}
    </g>
  )
})
