import { memo, type ReactNode, type SVGAttributes } from 'react'
import type { Cell } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { useLook } from '@/ui/skin/use-look'
import { METRE } from '../../shared/physics/body'
import { Disc } from '../../shared/physics/view/art'
import { bodyPath, drawn, edgeOf, lineThrough } from '../../shared/physics/view/drawing'
import { GOAL, GOAL_RADIUS, isSlab, LOAD, LOAD_RADIUS, type Piece, type Role } from '../board'
import { KEYS, keyOf } from '../slots'

const STAR = 'M0-1 .3-.4.95-.3.48.17.59.82 0 .5-.59.82-.48.17-.95-.3-.3-.4z'
const BELLOWS = 'M-.16-.95h.32l.08.5Q.85-.1.72.45.6.95 0 .95-.6.95-.72.45-.85-.1-.24-.45z'
const SWIRL = 'M0 0Q.1-.7.68-.62A.92.92 0 0 1 .92 0Q.5-.35 0 0'

export function paintOf(name: Role | 'load' | 'goal', colour?: string): SVGAttributes<SVGElement> {
  if (colour) return { fill: colour, stroke: edgeOf(colour) }
  if (name === 'rope') return { fill: 'var(--rope-pin)', stroke: 'var(--rope-cord-edge)' }
  return { fill: `var(--rope-${name})`, stroke: `var(--rope-${name}-edge)` }
}

export function Load({ at }: { readonly at: Cell }): ReactNode {
  const look = useLook(KEYS.load)
  return (
    <g
      {...paintOf('load', look?.colour)}
      transform={`${placedAt(drawn(at))} scale(${LOAD_RADIUS / METRE})`}
      data-part={LOAD}
      data-slot={KEYS.load}
    >
      {look?.url ? (
        <Disc look={look} />
      ) : (
        <>
          <circle r={1} strokeWidth={0.13} />
          {[0, 90, 180, 270].map((turn) => (
            <path key={turn} fill="var(--chalk)" stroke="none" d={SWIRL} transform={`rotate(${turn})`} />
          ))}
        </>
      )}
    </g>
  )
}

interface GoalProps {
  readonly at: Cell
  /** It is shut until enough pick-ups are taken. */
  readonly mood: 'shut' | 'open' | 'fed'
}

/** A seal, in a circle of radius 1. */
function Seal({ mood }: Pick<GoalProps, 'mood'>): ReactNode {
  const eyes = mood === 'fed' ? 'M-.56-.34q.16-.22.32 0M.24-.34q.16-.22.32 0' : 'M-.4-.42v.04M.4-.42v.04'
  return (
    <g strokeWidth={0.07}>
      <path d="M-.7.55q-.55.1-.6.45.45.1.85-.15zM.7.55q.55.1.6.45-.45.1-.85-.15z" />
      <circle r={0.96} />
      {mood === 'open' && (
        <g stroke="none">
          <ellipse cy={0.38} rx={0.46} ry={0.44} fill="var(--rope-mouth)" />
          <ellipse cy={0.64} rx={0.26} ry={0.16} fill="var(--rope-tongue)" />
        </g>
      )}
      <path stroke="var(--rope-muzzle)" strokeWidth={0.4} d="M-.24.02h.06M.18.02h.06" />
      <g fill="none" stroke="var(--ink)">
        <path strokeWidth={mood === 'fed' ? 0.09 : 0.22} d={eyes} />
        <path strokeWidth={0.18} d="M-.05-.14h.1" />
        <path strokeWidth={0.03} d="M-.4-.02-.8-.08M-.4.08-.78.18M.4-.02.8-.08M.4.08.78.18" />
        {mood !== 'open' && <path strokeWidth={0.07} d={mood === 'fed' ? 'M-.3.36q.3.3.6 0' : 'M-.16.42h.32'} />}
      </g>
    </g>
  )
}

export function Goal({ at, mood }: GoalProps): ReactNode {
  const [open, shut] = [useLook(KEYS.goal), useLook(KEYS.shut)]
  const look = (mood === 'shut' && shut) || open
  return (
    <g
      {...paintOf('goal', look?.colour)}
      transform={`${placedAt(drawn(at))} scale(${GOAL_RADIUS / METRE})`}
      opacity={mood === 'shut' && !shut && look?.url ? 0.6 : 1}
      data-part={GOAL}
      data-slot={KEYS.goal}
    >
      {look?.url ? <Disc look={look} /> : <Seal mood={mood} />}
    </g>
  )
}

export function Cord({ points }: { readonly points: readonly Cell[] }): ReactNode {
  const [colour, line] = [useLook(KEYS.cord)?.colour, lineThrough(points)]
  const edge = colour ? edgeOf(colour) : 'var(--rope-cord-edge)'
  return (
    <g fill="none" data-slot={KEYS.cord}>
      <path stroke={edge} strokeWidth={0.13} d={line} />
      <path stroke={colour ?? 'var(--rope-cord)'} strokeWidth={0.085} strokeDasharray=".12 .11" d={line} />
    </g>
  )
}

/** In a circle of radius 1. */
function Round({ role }: { readonly role: Role }): ReactNode {
  if (role === 'pickup')
    return (
      <>
        <path d={STAR} strokeWidth={0.14} />
        <path strokeWidth={0.14} d="M0-.4h.001M.38-.1h.001M.24.33h.001M-.24.33h.001M-.38-.1h.001" />
      </>
    )
  if (role === 'blower') return <path strokeWidth={0.09} d={`${BELLOWS}M-.24-.45h.48M-.3-.95h.6`} />
  if (role === 'rope') return <circle r={0.92} strokeWidth={0.2} />
  return (
    <>
      <circle r={1} strokeWidth={0.06} />
      <path fill="none" stroke="var(--chalk)" strokeWidth={0.1} d="M-.75-.2a.78.78 0 0 1 .5-.53" />
    </>
  )
}

/** Teeth along both of the long sides. */
function teethOf(width: number, height: number): string {
  const teeth = Math.max(1, Math.round(width / 0.3))
  const row = (side: number): string =>
    `l${(side * width) / teeth / 2} ${-side * height * 0.4}l${(side * width) / teeth / 2} ${side * height * 0.4}`.repeat(
      teeth,
    )
  return `M${-width / 2} ${-height * 0.1}${row(1)}v${height * 0.2}${row(-1)}z`
}

function Slab({ piece }: { readonly piece: Piece }): ReactNode {
  const [width, height] = [piece.width / METRE, piece.height / METRE]
  const box = { x: -width / 2, y: -height / 2, width, height }
  if (piece.role === 'spikes') return <path d={teethOf(width, height)} />
  if (piece.role === 'rock') return <rect {...box} rx={0.05} />
  const coils = Math.max(1, Math.round(width / 0.3))
  const coil = `l${(width - 0.3) / coils / 2} -.12l${(width - 0.3) / coils / 2} .12`
  return (
    <>
      <rect {...box} rx={0.14} />
      <path fill="none" d={`M${0.15 - width / 2} .06${coil.repeat(coils)}`} />
    </>
  )
}

/** About its own middle, before it is turned. */
export const PieceShape = memo(function PieceShape({ piece }: { readonly piece: Piece }): ReactNode {
  const { role } = piece
  const look = useLook(keyOf(role))
  const [width, height] = [piece.width / METRE, piece.height / METRE]
  const tile = { x: -width / 2, y: -height / 2, width, height }
  // A bubble must not hide the load that is in it.
  const paint = { ...paintOf(role, look?.colour), fillOpacity: role === 'bubble' && look?.colour ? 0.35 : undefined }
  if (isSlab(role))
    return (
      <g {...paint} strokeWidth={0.045} data-slot={keyOf(role)}>
        {look?.url ? <SlotPath look={look} tile={tile} unit={1} d={bodyPath(piece)} /> : <Slab piece={piece} />}
      </g>
    )
  return (
    <g {...paint} transform={`scale(${width / 2})`} data-slot={keyOf(role)}>
      {look?.url ? <Disc look={look} /> : <Round role={role} />}
    </g>
  )
})
