import type { CSSProperties, ReactNode } from 'react'
import type { Cell } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { type ShownLook, useLooks } from '@/ui/skin/looks'
import { naturalMotion, shapeOf } from '../../shared/sliding/layout'
import { PartArt } from '../../shared/sliding/view/PartArt'
import { bodyPath, markSpot } from '../../shared/sliding/view/paths'
import { coloursOf, ownColourOf } from '../colours'
import type { Layout, Part } from '../layout'
import { KEYS, keysOf } from '../slots'
import styles from './blocks.module.css'

/** Its colour if it has no look. A piece that is not on a board yet has its letter's. */
export function colourOf({ id, motion, isGoal }: Part, layout?: Layout): string {
  if (motion === 'wall') return 'var(--board-wall)'
  if (isGoal) return 'var(--blocks-goal)'
  return `var(--blocks-piece-${(layout && coloursOf(layout).get(id)) ?? ownColourOf(id)})`
}

interface PartProps {
  readonly part: Part
  readonly layout?: Layout
}

export function PartBody({ part, layout, look }: PartProps & { readonly look?: ShownLook }): ReactNode {
  const fill = look?.colour ?? (look?.image ? 'transparent' : colourOf(part, layout))
  return (
    <>
      <path className={styles.pieceBody} d={bodyPath(part)} fill={fill} data-slot={keysOf(part)[0]} />
      {look?.image && (
        <PartArt part={part} look={look} oddTurns={look.key === KEYS.anyBlock ? 0 : keysOf(part).indexOf(look.key)} />
      )}
    </>
  )
}

/** A part drawn from its own corner. Its mark tells what it is without colour: a rail, a dot, a target or hatching. */
export function PartShape({ part, layout, exit }: PartProps & { readonly exit?: Cell }): ReactNode {
  const look = useLooks()(...keysOf(part))
  const image = look?.image
  // Art is marked only where its shape does not tell that it keeps to an axis.
  const isMarked = !image || !['free', 'wall', naturalMotion(part.cells)].includes(part.motion)
  const ink = look?.ink && ({ '--blocks-ink': look.ink } as CSSProperties)
  return (
    <>
      {part.motion !== 'wall' && (!image || look?.colour) && <path className={styles.shadow} d={bodyPath(part)} />}
      <PartBody part={part} layout={layout} look={look} />
      {isMarked && (
        <g className={ink && styles.inked} style={ink || undefined} transform={placedAt(markSpot(shapeOf(part)))}>
          <Mark part={part} exit={exit} />
        </g>
      )}
    </>
  )
}

function Mark({ part, exit }: { readonly part: Part; readonly exit?: Cell }): ReactNode {
  const { width, height } = shapeOf(part)
  if (part.motion === 'wall') return <path className={styles.mark} d="M-.24.24.24-.24M-.24-.04-.04-.24M.04.24.24.04" />
  if (part.motion === 'free' && part.isGoal)
    return <path className={styles.goalMark} d="M0-.2A.2.2 0 1 0 .001-.2ZM0 0h.001" />
  if (part.motion === 'free') return <circle className={styles.mark} r={0.03} />
  const isAcross = part.motion === 'horizontal'
  if (part.isGoal) {
    const isBackwards = exit !== undefined && exit.x + exit.y < 0
    const angle = (isAcross ? 0 : 90) + (isBackwards ? 180 : 0)
    return (
      <path className={styles.goalMark} transform={`rotate(${angle})`} d="M-.22-.17-.05 0-.22.17M.06-.17.23 0 .06.17" />
    )
  }
  const half = (isAcross ? width : height) > 1 ? 0.24 : 0.16
  return <path className={styles.mark} d={isAcross ? `M${-half} 0H${half}` : `M0 ${-half}V${half}`} />
}
