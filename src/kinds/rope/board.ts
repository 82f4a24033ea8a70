import { z } from 'zod'
import type { Cell } from '@/core/grid'
import { bodyFields, METRE } from '../shared/physics/body'

export const FIELD = { least: 6 * METRE, most: 16 * METRE }
/** A moment keeps one bit for each piece. */
export const MAX_PIECES = 30
export const MAX_SLACK = 6 * METRE
export const MAX_REACH = 4 * METRE
export const LOAD_RADIUS = 350
export const GOAL_RADIUS = 700
export const LOAD = 'load'
export const GOAL = 'goal'

const place = { x: z.int().min(0).max(FIELD.most), y: z.int().min(0).max(FIELD.most) }
const side = z.int().min(FIELD.least).max(FIELD.most)

const pieceFields = z.object({
  id: bodyFields.id,
  role: z.enum(['rope', 'bubble', 'blower', 'pickup', 'spikes', 'rock', 'bumper']),
  shape: z.enum(['box', 'ball']),
  ...place,
  width: bodyFields.width,
  height: bodyFields.height,
  turn: bodyFields.turn,
  /** How much longer a rope is than the way from its pin to where the load starts. */
  slack: z.int().min(0).max(MAX_SLACK).optional(),
  /** A rope with a reach is not tied at first. It catches a load that comes this near, and is then this long. */
  reach: z.int().min(0).max(MAX_REACH).optional(),
})

/** The declared fields alone, though unknown keys travel with a piece. */
export type Piece = z.infer<typeof pieceFields>
export type Role = Piece['role']

export function isSlab(role: string): boolean {
  return role === 'spikes' || role === 'rock' || role === 'bumper'
}

export const pieceSchema: z.ZodType<Piece> = pieceFields
  .loose()
  .refine(
    ({ role, shape, width, height }) => (isSlab(role) ? shape === 'box' : shape === 'ball' && width === height),
    'Spikes, rocks and bumpers must be boxes. Any other piece must be a ball, as high as it is wide.',
  )

export const boardSchema = z.looseObject({
  width: side,
  height: side,
  /** How many pick-ups open the goal. */
  needs: z.int().min(0).max(MAX_PIECES),
  load: z.looseObject(place),
  goal: z.looseObject(place),
  pieces: z.array(pieceSchema).max(MAX_PIECES),
})

export type Board = z.infer<typeof boardSchema>

/** What the player can do to a piece. */
export const ACTIONS: Readonly<Partial<Record<Role, Action>>> = { rope: 'cut', bubble: 'pop', blower: 'puff' }
export type Action = 'cut' | 'pop' | 'puff'

export interface Act {
  /** The steps since the attempt began. */
  readonly tick: number
  readonly action: Action
  readonly piece: number
}

/** A wait only lets time pass, as when the load is lost long after the last action. */
export type Move = Act | { readonly tick: number; readonly action: 'wait' }

export function withRole({ pieces }: Pick<Board, 'pieces'>, role: Role): Piece[] {
  return pieces.filter((piece) => piece.role === role)
}

/** A level never needs more pick-ups than it has. */
export function pickupsNeeded(board: Board): number {
  return Math.min(board.needs, withRole(board, 'pickup').length)
}

export function distanceBetween(from: Cell, to: Cell): number {
  const [x, y] = [to.x - from.x, to.y - from.y]
  return Math.sqrt(x * x + y * y)
}

export function lengthOf({ load }: Pick<Board, 'load'>, rope: Piece): number {
  return rope.reach || distanceBetween(rope, load) + (rope.slack ?? 0)
}

export function nounOf(role: string): string {
  return role === 'pickup' ? 'pick-up' : role
}

/** "rope 3". */
export function namePiece({ id, role }: Piece): string {
  return `${nounOf(role)} ${id}`
}
