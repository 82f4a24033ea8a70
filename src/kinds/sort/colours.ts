/** By letter. The first few are the easiest to tell apart, so small boards take those. */
export const COLOUR_NAMES = {
  R: 'red',
  B: 'blue',
  Y: 'yellow',
  G: 'green',
  V: 'violet',
  O: 'orange',
  C: 'cyan',
  P: 'pink',
  U: 'brown',
  L: 'lime',
  N: 'navy',
  W: 'white',
  M: 'magenta',
  T: 'teal',
} as const

export type Colour = keyof typeof COLOUR_NAMES

export const COLOURS = Object.keys(COLOUR_NAMES) as Colour[]

/** A layer is its colour's letter, in lower case while it is hidden. */
export const colourOf = (layer: string): Colour => layer.toUpperCase() as Colour
export const isHidden = (layer: string): boolean => layer !== layer.toUpperCase()
export const nameOf = (layer: string): (typeof COLOUR_NAMES)[Colour] => COLOUR_NAMES[colourOf(layer)]

/** What a player is shown in place of a hidden layer. A drawing for players never gets its colour. */
export const UNKNOWN = '?'
export const masked = (layers: string): string => layers.replace(/[a-z]/g, UNKNOWN)
