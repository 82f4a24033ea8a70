import type { Cell, Size } from '@/core/grid'

export function placedAt({ x, y }: Cell): string {
  return `translate(${x} ${y})`
}

/** The lines inside a grid, this many cells apart. */
export function rulingPath({ width, height }: Size, across: number, down = across): string {
  const places = (side: number, step: number): number[] =>
    Array.from({ length: Math.ceil(side / step) - 1 }, (_, at) => (at + 1) * step)
  return [
    ...places(width, across).map((x) => `M${x} 0v${height}`),
    ...places(height, down).map((y) => `M0 ${y}h${width}`),
  ].join('')
}

/** A point of the window, in the element's own units. */
export function pointIn(
  element: SVGGraphicsElement | null,
  { clientX, clientY }: { readonly clientX: number; readonly clientY: number },
): Cell {
  return new DOMPoint(clientX, clientY).matrixTransform(element?.getScreenCTM()?.inverse())
}
