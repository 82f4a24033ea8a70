import type { Cell } from '@/core/grid'

/** For colours 1 to 6. Each starts at a point from the cell's middle and goes on in relative steps, so that many join into one path. */
const SHAPES: readonly (readonly [number, number, string])[] = [
  [0, 0.35, 'c-.2-.15-.37-.29-.37-.47c0-.23.28-.29.37-.08c.09-.21.37-.15.37.08c0 .18-.17.32-.37.47z'],
  [0, -0.39, 'c.12.16.3.3.3.48a.3.29 0 0 1-.6 0c0-.18.18-.32.3-.48z'],
  [0, -0.36, 'l.125.225l.25.05l-.175.19l.03.255l-.23-.11l-.23.11l.03-.255l-.175-.19l.25-.05z'],
  [-0.2, -0.3, 'h.4q.1 0 .1.1v.4q0 .1-.1.1h-.4q-.1 0-.1-.1v-.4q0-.1.1-.1z'],
  [0, -0.39, 'l.34.39l-.34.39l-.34-.39z'],
  [-0.18, -0.31, 'h.36l.18.31l-.18.31h-.36l-.18-.31z'],
]

export const GEM_COLOURS = SHAPES.map((_, index) => index + 1)

export function gemPath(colour: number, middle: Cell): string {
  const [x = 0, y = 0, rest = ''] = SHAPES[colour - 1] ?? []
  return `M${(middle.x + x).toFixed(2)} ${(middle.y + y).toFixed(2)}${rest}`
}

export function middleOf({ x, y }: Cell): Cell {
  return { x: x + 0.5, y: y + 0.5 }
}
