import type { ReactNode } from 'react'
import type { PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt } from '@/ui/grid/svg'
import { useLooks } from '@/ui/skin/looks'
import { piecesOf } from '../../shared/sliding/layout'
import { cornerOf } from '../../shared/sliding/moving'
import { PartArt } from '../../shared/sliding/view/PartArt'
import type { Board } from '../board'
import { layoutOf } from '../layout'
import { coloursLeft, type State, waitOf } from '../rules'
import { blockKey } from '../slots'
import { layerPath } from './BlockShape'
import { fillOf } from './colours'
import { RIM, Tray } from './Tray'

/** A thumbnail: few elements, since a list shows many. */
export function Picture({ board, state = {} }: PictureProps<Board, State>): ReactNode {
  const layout = layoutOf(board)
  const lookOf = useLooks()
  return (
    <Drawing area={layout} margin={RIM + 0.1}>
      <Tray layout={layout} isPlain />
      {piecesOf(layout).map((block) => (
        <g key={block.id} transform={placedAt(cornerOf(state, block))}>
          {coloursLeft(state, block).map((colour, layer) => {
            const [look, key] = [lookOf(blockKey(colour)), `${layer} ${colour}`]
            if (layer === 0 && look?.image) return <PartArt key={key} part={block} look={look} />
            return <path key={key} d={layerPath(block, layer)} fill={fillOf(colour, look)} />
          })}
          {Boolean(block.traits?.ice) && waitOf(layout, state, block).ice > 0 && (
            <path d={layerPath(block, 0)} fill="var(--jam-ice)" opacity={0.65} />
          )}
        </g>
      ))}
    </Drawing>
  )
}
