import { cellKey, cellsOf, plus } from '@/core/grid'
import {
  erase,
  type Gesture,
  type GestureEffect,
  type Stroke,
  strokeEffect,
  touchedParts,
} from '../shared/sliding/gestures'
import { putDown } from '../shared/sliding/operations'
import { type Colour, MAX_LAYERS, SIDES } from './board'
import {
  type Block,
  coloursOf,
  type Edge,
  edgeAlong,
  edgeKey,
  gatesOf,
  isRim,
  isUpright,
  type Layout,
  openingsOf,
  outwards,
  withTraits,
} from './layout'

/** How far from the rim a press still finds it, in cells. */
const REACH = 1

type Effect = GestureEffect<Layout> | undefined

interface Context {
  readonly layout: Layout
  readonly selected: readonly Block[]
  readonly colour: Colour
}

export function effectOf(gesture: Gesture, { layout, selected, colour }: Context): Effect {
  return strokeEffect<Layout>(
    gesture,
    {
      layout,
      selected,
      noun: 'block',
      place: putDown,
      newPiece: (cells) => ({ id: '', motion: 'free', cells, traits: { colours: [colour] } }),
      offcutOf: (block) => withTraits(block, { key: false }),
    },
    { gate: (stroke) => gate(stroke, colour), paint: (stroke) => paint(stroke, colour), erase: eraseWithGates },
  )
}

/** The edges of the rim near the press, the nearest first. */
function edgesNear({ layout, first, point = plus(first, { x: 0.5, y: 0.5 }) }: Stroke<Layout>): Edge[] {
  const distanceTo = ({ side, x, y }: Edge): number =>
    Math.hypot(x + (1 + outwards(side).x) / 2 - point.x, y + (1 + outwards(side).y) / 2 - point.y)
  return cellsOf({ x: first.x - 1, y: first.y - 1, width: 3, height: 3 })
    .flatMap((cell) => SIDES.map((side): Edge => ({ ...cell, side })))
    .filter((edge) => isRim(layout, edge) && distanceTo(edge) < REACH)
    .sort((left, right) => distanceTo(left) - distanceTo(right))
}

/** A straight run of the rim. In a corner, it is the one that the stroke goes along. One that starts on its own colour rubs out. */
function gate(stroke: Stroke<Layout>, colour: Colour): Effect {
  const { layout, first, last, isShifted } = stroke
  const [across, down] = [Math.abs(last.x - first.x), Math.abs(last.y - first.y)]
  const near = edgesNear(stroke)
  const [nearest] = near
  if (!nearest) return undefined
  const wantsUpright = across === down ? isUpright(nearest.side) !== isShifted : down > across
  const from = near.find(({ side }) => isUpright(side) === wantsUpright) ?? nearest
  const length = isUpright(from.side) ? last.y - from.y : last.x - from.x
  const edges: Edge[] = []
  for (let at = 0; Math.abs(at) <= Math.abs(length) && isRim(layout, edgeAlong(from, at)); at += length < 0 ? -1 : 1)
    edges.push(edgeAlong(from, at))
  const covered = new Set(edges.map(edgeKey))
  const others = layout.openings.filter((opening) => !covered.has(edgeKey(opening)))
  if (layout.openings.some((opening) => opening.colour === colour && edgeKey(opening) === edgeKey(from)))
    return { label: 'Erase gate', layout: { ...layout, openings: others }, ids: [] }
  return {
    label: 'Draw gate',
    layout: { ...layout, openings: [...others, ...edges.map((edge) => ({ ...edge, colour }))] },
    ids: [],
  }
}

/** The keys of the edges of every gate that the stroke passes over. A gate lies in the cell beyond its edge. */
function touchedGates({ layout, trail, isShifted }: Stroke<Layout>): Set<string> {
  const passed = new Set(trail.map(cellKey))
  const isPassed = (edge: Edge): boolean => passed.has(cellKey(plus(edge, outwards(edge.side))))
  const gates = gatesOf(layout)
    .map(openingsOf)
    .filter((openings) => openings.some(isPassed))
  return new Set(
    gates
      .flat()
      .filter((edge) => !isShifted || isPassed(edge))
      .map(edgeKey),
  )
}

/** With Shift, it wraps blocks in a new layer. */
function paint(stroke: Stroke<Layout>, colour: Colour): Effect {
  const { layout, isShifted } = stroke
  const blocks = touchedParts(stroke).filter(({ motion }) => motion !== 'wall')
  const painted = blocks.map((block) => {
    const isWrapped = isShifted && coloursOf(block).length < MAX_LAYERS
    return withTraits(block, { colours: [colour, ...coloursOf(block).slice(isWrapped ? 0 : 1)] })
  })
  const touched = touchedGates(stroke)
  const openings = layout.openings.map((opening) => (touched.has(edgeKey(opening)) ? { ...opening, colour } : opening))
  return {
    label: isShifted ? 'Add a layer' : 'Paint',
    layout: { ...putDown(layout, painted, blocks).layout, openings },
    ids: [],
  }
}

/** A stroke that starts on a gate takes only gates, so that the wall which holds one stays. */
function eraseWithGates(stroke: Stroke<Layout>): Effect {
  const touched = touchedGates(stroke)
  const isOnGate = touchedGates({ ...stroke, trail: [stroke.first] }).size > 0
  const { label, layout } = isOnGate ? { label: 'Erase gate', layout: stroke.layout } : erase(stroke)
  return {
    label,
    layout: { ...layout, openings: layout.openings.filter((opening) => !touched.has(edgeKey(opening))) },
    ids: [],
  }
}
