import type { Size } from '../grid'
import { InputError } from '../text/input-error'
import { parseDecimal } from '../text/words'
import type { Choices, GeneratorOption } from './generator'

// The options that mean the same in every kind that offers them. Each is typed, and is empty by default.

/** How far a board's density may be from the one asked for, as a share of its cells. */
const DENSITY_SLACK = 0.05

/** "7x6", or "7" for a square. */
export function sizeIn(text: string = ''): Size | undefined {
  const [, width, height = width] = /^\s*(\d+)\s*(?:(?:[x×*]|by)\s*(\d+)\s*)?$/i.exec(text) ?? []
  return width === undefined ? undefined : { width: Number(width), height: Number(height) }
}

export function typedSizeOption(least: number, most: number, placeholder: string): GeneratorOption {
  const tidy = (text: string): string => {
    const { width = 0, height = 0 } = sizeIn(text) ?? {}
    if (Math.min(width, height) >= least && Math.max(width, height) <= most) return `${width}x${height}`
    throw new InputError(`The size must be columns and rows, such as 7x6, each from ${least} to ${most}.`)
  }
  return { id: 'size', label: 'Size', choices: [], example: '7x6', typed: { placeholder, tidy } }
}

/** `of` is what fills the cells, such as "pieces". The limits are percentages. */
export function densityOption(least: number, most: number, of: string): GeneratorOption {
  const tidy = (text: string): string => {
    const number = parseDecimal(text.replace(/%\s*$/, '')) ?? 0
    const percent = Math.round(number < 1 && !text.includes('%') ? number * 100 : number)
    if (percent >= least && percent <= most) return String(percent)
    throw new InputError(`The density is the share of cells with ${of}, from ${least}% to ${most}%.`)
  }
  const typed = { placeholder: `Any, or ${least}–${most}%`, unit: '% filled', tidy }
  return { id: 'density', label: 'Density', choices: [], example: '50', typed }
}

export function decoysOption(most: number): GeneratorOption {
  const tidy = (text: string): string => {
    if (/^\d+$/.test(text) && Number(text) <= most) return String(Number(text))
    throw new InputError(`Decoys are pieces that the solution does not need. A level can keep 0 to ${most}.`)
  }
  const typed = { placeholder: `0–${most} spare pieces`, unit: 'spare pieces', tidy }
  return { id: 'decoys', label: 'Decoys', choices: [], example: '2', typed }
}

/** As a share, from 0 to 1. */
export const densityIn = ({ density }: Choices): number | undefined => (density ? Number(density) / 100 : undefined)

export const decoysIn = ({ decoys }: Choices): number | undefined => (decoys ? Number(decoys) : undefined)

export interface Filling {
  readonly least: number
  readonly most: number
}

/** How many of a board's cells may be filled. A small board may be one cell out. */
export function fillingOf(density: number | undefined, cells: number): Filling {
  if (density === undefined) return { least: 0, most: cells }
  const slack = Math.max(1, DENSITY_SLACK * cells)
  return { least: Math.ceil(density * cells - slack), most: Math.floor(density * cells + slack) }
}

/** In cells. */
export const missOfFilling = (filled: number, { least, most }: Filling): number =>
  Math.max(0, least - filled, filled - most)
