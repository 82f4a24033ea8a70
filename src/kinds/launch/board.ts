import { z } from 'zod'
import { bodyFields, METRE } from '../shared/physics/body'

export { DEGREE, METRE } from '../shared/physics/body'

export const FIELD = { narrowest: 10 * METRE, widest: 24 * METRE, height: 9 * METRE }
export const MAX_PIECES = 40
export const MAX_SHOTS = 6
export const SHOT_RADIUS = 300
export const SLING = 'sling'

const place = { x: z.int().min(0).max(FIELD.widest), y: z.int().min(0).max(FIELD.height) }

const pieceFields = z.object({
  id: bodyFields.id,
  shape: z.enum(['box', 'ball', 'ramp', 'roof']),
  material: z.enum(['wood', 'stone', 'glass', 'rock', 'target']),
  ...place,
  width: bodyFields.width,
  height: bodyFields.height,
  turn: bodyFields.turn,
})

export const pieceSchema: z.ZodType<Piece> = pieceFields
  .loose()
  .refine(({ shape, width, height }) => shape !== 'ball' || width === height, 'A ball must be as high as it is wide.')
  .refine(({ shape, material }) => material !== 'target' || shape === 'ball', 'A target must be a ball.')

export const boardSchema = z.looseObject({
  width: z.int().min(FIELD.narrowest).max(FIELD.widest),
  shots: z.int().min(1).max(MAX_SHOTS),
  sling: z.looseObject(place),
  pieces: z.array(pieceSchema).max(MAX_PIECES),
})

export type Board = z.infer<typeof boardSchema>
/** The declared fields alone, though unknown keys travel with a piece. */
export type Piece = z.infer<typeof pieceFields>
export type Material = Piece['material']
export type Shape = Piece['shape']

export interface Pose {
  readonly x: number
  readonly y: number
  readonly turn: number
  readonly damage: number
}

/** One for each of the board's pieces, and `null` for one that is gone. */
export type Poses = readonly (Pose | null)[]

interface Substance {
  /** Kilograms to a square metre. */
  readonly density: number
  readonly friction: number
  /** The damage that breaks it, in hundredths of a newton second. */
  readonly strength: number
}

export const MATERIALS: Readonly<Record<Material, Substance>> = {
  wood: { density: 1, friction: 0.7, strength: 1500 },
  stone: { density: 3, friction: 0.9, strength: 6000 },
  glass: { density: 0.8, friction: 0.3, strength: 200 },
  rock: { density: 1, friction: 0.9, strength: Number.POSITIVE_INFINITY },
  target: { density: 0.8, friction: 0.7, strength: 180 },
}

export function isTarget({ material }: Piece): boolean {
  return material === 'target'
}

export function posesOf({ pieces }: Board): Poses {
  return pieces.map(({ x, y, turn }) => ({ x, y, turn, damage: 0 }))
}

export function targetsLeft({ pieces }: Board, poses: Poses): number {
  return pieces.filter((piece, index) => isTarget(piece) && poses[index]).length
}

/** The pieces that are left, where they now are. */
export function posedPieces({ pieces }: Board, poses: Poses): Piece[] {
  return pieces.flatMap((piece, index) => {
    const pose = poses[index]
    return pose ? [{ ...piece, x: pose.x, y: pose.y, turn: pose.turn }] : []
  })
}

/** "wood block 3" or "target 4". */
export function namePiece({ id, shape, material }: Piece): string {
  return material === 'target' ? `target ${id}` : `${material} ${shape === 'box' ? 'block' : shape} ${id}`
}
