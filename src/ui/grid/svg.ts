import type { Cell } from '@/core/grid'

export function placedAt({ x, y }: Cell): string {
  return `translate(${x} ${y})`
}

/** A point of the window, in the element's own units. */
export function pointIn(
  element: SVGGraphicsElement | null,
  { clientX, clientY }: { readonly clientX: number; readonly clientY: number },
): Cell {
  return new DOMPoint(clientX, clientY).matrixTransform(element?.getScreenCTM()?.inverse())
}
