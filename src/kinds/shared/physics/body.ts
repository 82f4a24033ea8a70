import { z } from 'zod'
import type { Cell } from '@/core/grid'

// Lengths are whole millimetres, with y up from the ground. Turns are tenths of a degree, anticlockwise.
export const METRE = 1000
export const DEGREE = 10
export const SIDE = { least: 200, most: 8 * METRE }
export const STEPS_A_SECOND = 60
/** In millimetres and seconds. */
export const GRAVITY = 10 * METRE

const side = z.int().min(SIDE.least).max(SIDE.most)

/** What every stored piece has, besides its place and its shape. */
export const bodyFields = {
  id: z.int().min(1).max(9999),
  width: side,
  height: side,
  turn: z.int().min(-1800).max(1800),
}

/** A piece as geometry and editing see it. Its place is the middle of its unturned box. */
export interface Body extends Cell {
  readonly id: number
  readonly shape: 'box' | 'ball' | 'ramp' | 'roof'
  readonly width: number
  readonly height: number
  readonly turn: number
}
