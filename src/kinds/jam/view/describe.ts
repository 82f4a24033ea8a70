import type { Cell } from '@/core/grid'
import { type List, list, message } from '@/core/messages/message'
import { shapeOf } from '../../shared/sliding/layout'
import { cornerOf } from '../../shared/sliding/moving'
import { type Block, gatesOf, type Layout } from '../layout'
import { colourName, gateName, placeName } from '../pointing'
import { coloursLeft, type State, waitOf } from '../rules'

/** For a screen reader: all that can be seen of a block, and where its gates are. */
export function describeBlock(layout: Layout, state: State, block: Block, corner: Cell = cornerOf(state, block)): List {
  const [outer, ...inner] = coloursLeft(state, block)
  const { width, height } = shapeOf(block)
  const { ice, lock } = waitOf(layout, state, block)
  const name = message('jam.block', { colour: colourName(outer), cell: placeName(block, corner) })
  return list('sentences', [
    message('jam.size', { block: name, width, height }),
    ...inner.map((colour) => message('jam.inside', { colour: colourName(colour) })),
    (block.motion === 'horizontal' || block.motion === 'vertical') && message(`jam.${block.motion}`),
    block.traits?.key && message('jam.key'),
    ice > 0 && message('jam.frozen', { count: ice }),
    lock > 0 && message('jam.locked', { count: lock }),
    ...gatesOf(layout)
      .filter(({ colour }) => colour === outer)
      .map((gate) => message('jam.gateWidth', { gate: gateName(gate), length: gate.length })),
  ])
}
