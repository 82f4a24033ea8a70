import { difficultyFor } from '@/core/difficulty/scale'
import { type Cell, describeCell, indexOfCell, ORIGIN } from '@/core/grid'
import type { Budget, Insight, Verdict } from '@/core/kind'
import { plural } from '@/core/text/words'
import { piecesOf, shapeOf } from '../shared/sliding/layout'
import type { Board } from './board'
import { exitsOf } from './exits'
import { type Block, coloursOf, gatesOf, isUpright, type Layout, layoutOf } from './layout'
import { apply, type Move, start, waitOf } from './rules'
import { type Findings, hopelessLayer, provenAside } from './solver/solve'
import { NONE, Yard } from './solver/yard'

/** The effort at which a board is rated about 63 of 100. */
const SCALE = 45
/** A drag aside takes this many times the thought of a drag out. */
const ASIDE_EFFORT = 4
const MOST_NAMED = 2

const firstCell = ({ cells }: Block): Cell => cells[0] ?? ORIGIN
const nameOf = (block: Block): string => `${coloursOf(block)[0]} block at ${describeCell(firstCell(block))}`

function namesOf(blocks: readonly Block[]): string {
  if (blocks.length > MOST_NAMED) return `the ${blocks.length} marked blocks`
  return blocks.map((block) => `the ${nameOf(block)}`).join(' and ')
}

/** A fact must fit on one line, so a block that its colour does not single out is known by its mark. */
function shortName(marked: readonly Block[], all: readonly Block[]): string {
  if (marked.length > 1) return `${marked.length} marked blocks`
  const [colour] = marked.flatMap(coloursOf)
  return `${all.filter((block) => coloursOf(block)[0] === colour).length === 1 ? colour : 'marked'} block`
}

function whyHopeless(layout: Layout, block: Block, layer: number): string {
  const colour = coloursOf(block)[layer]
  const gates = gatesOf(layout).filter((gate) => gate.colour === colour)
  const name = `${layer > 0 ? `The ${colour} layer of the` : 'The'} ${nameOf(block)}`
  const { width, height } = shapeOf(block)
  if (gates.length === 0) return `${name} has no gate. Draw one in ${colour} with the Gate tool.`
  if (gates.every(({ side, length }) => length < (isUpright(side) ? height : width)))
    return `${name} is too wide for every ${colour} gate. It needs ${plural(width, 'cell')} at the top or bottom, or ${height} at a side.`
  if (block.motion !== 'free')
    return `${name} keeps to an axis that leads to no ${colour} gate that it fits. Move one, or let the block move freely.`
  const hindrance = exitsOf(layout, block, colour).length > 0 ? 'reaching' : 'sliding out of'
  return `${name} is kept by walls from ${hindrance} any ${colour} gate. Remove a wall, or move the gate.`
}

function whyStuck(layout: Layout, stuck: readonly Block[]): string {
  const blocks = piecesOf(layout)
  const others = Object.fromEntries(
    blocks
      .filter((block) => !stuck.includes(block))
      .map(({ id }) => [id, { ...ORIGIN, shed: 0, isGone: true as const }]),
  )
  const thawed = new Yard({
    ...layout,
    parts: layout.parts.map((part) => ({ ...part, traits: part.traits && { colours: part.traits.colours } })),
  })
  for (const block of stuck) {
    const layer = hopelessLayer(thawed, thawed.codesOf({}), blocks.indexOf(block))
    if (layer !== NONE) return whyHopeless(layout, block, layer)
  }
  const waits = stuck.map((block) => ({ block, ...waitOf(layout, others, block) }))
  const [first] = waits
  if (first && waits.every(({ ice, lock }) => ice + lock > 0)) {
    return first.ice > 0
      ? `The ${nameOf(first.block)} never thaws, since too few blocks can leave before it. Lower its ice.`
      : `The ${nameOf(first.block)} is never unlocked, since too few keys can leave before it. Give another block a key, or lower its lock.`
  }
  return `However the blocks are moved, ${namesOf(stuck)} cannot ${stuck.length === 2 ? 'both' : 'all'} get out. Remove or move one, or give it a gate that it can reach.`
}

/** The letter of the block of each drag that takes no colour out. */
function asidesIn(board: Board, solution: readonly Move[]): string[] {
  let state = start(board)
  return solution.flatMap((move) => {
    const [before, step] = [state, apply(board, state, move)]
    if ('state' in step) state = step.state
    return state[move.block]?.shed === before[move.block]?.shed ? move.block : []
  })
}

export function examine(
  board: Board,
  verdict: Verdict<Move, Findings>,
  budget: Budget,
  detail: 'brief' | 'full',
): Insight {
  const layout = layoutOf(board)
  const blocks = piecesOf(layout)
  const blocksFor = (letters: readonly string[]): Block[] => blocks.filter(({ id }) => letters.includes(id))
  const marksOn = (marked: readonly Block[]): number[] =>
    marked.map((block) => indexOfCell(firstCell(block), layout.width))
  if (verdict.type === 'unsolvable') {
    const stuck = blocksFor(verdict.findings?.stuck ?? [])
    return { explanation: whyStuck(layout, stuck), marks: { stuck: marksOn(stuck) } }
  }
  if (verdict.type !== 'solved' || detail === 'brief') return {}
  const { solution, optimal } = verdict
  const asides = asidesIn(board, solution)
  const needed = optimal ? blocksFor(provenAside(layout, [...new Set(asides)], asides.length, budget)) : []
  const facts = [
    ...(asides.length === 0 ? ['no block needs moving aside'] : []),
    ...(asides.length > needed.length ? [`${plural(asides.length, 'move')} to make room`] : []),
    ...(needed.length > 0 ? [`to win in ${solution.length}, move the ${shortName(needed, blocks)} aside`] : []),
  ]
  return {
    facts,
    measures: { Moves: solution.length, Blocks: blocks.length, 'Moves aside': asides.length },
    difficulty: difficultyFor(solution.length + (ASIDE_EFFORT - 1) * asides.length, SCALE),
    marks: { aside: marksOn(needed) },
  }
}
