import { memo, type ReactNode, useMemo } from 'react'
import { Drawing } from '@/ui/grid/Drawing'
import { useLooks } from '@/ui/skin/looks'
import { Shelf, Stencil, Swatch } from '@/ui/stage/Shelf'
import { partsIn, shapeOf } from '../../shared/sliding/layout'
import { COLOURS, type Colour } from '../board'
import type { Block } from '../layout'
import { blockKey, colourLabel } from '../slots'
import { BlockShape } from '../view/BlockShape'
import { fillOf, inkOf, SIGNS } from '../view/colours'
import styles from './editing.module.css'

const SHAPES = {
  Single: 'A',
  Square: 'AA/AA',
  '2 across': 'AA',
  '2 down': 'A/A',
  '3 across': 'AAA',
  '3 down': 'A/A/A',
  Corner: 'A./AA',
  'L shape': 'A./A./AA',
  'T shape': 'AAA/.A.',
  'Z shape': 'AA./.AA',
  Cross: '.A./AAA/.A.',
  Wall: '#',
}

interface PaletteProps {
  readonly colour: Colour
  onColour(colour: Colour): void
  /** A click or Enter, as opposed to a drag. */
  onPick(block: Block): void
}

function stencilsIn(colour: Colour): { name: string; block: Block }[] {
  return Object.entries(SHAPES).flatMap(([name, rows]) => {
    const { pieces, walls } = partsIn(rows.split('/'))
    return [...pieces.map((piece): Block => ({ ...piece, traits: { colours: [colour] } })), ...walls].map((block) => ({
      name,
      block,
    }))
  })
}

export function Palette({ colour, onColour, onPick }: PaletteProps): ReactNode {
  const stencils = useMemo(() => stencilsIn(colour), [colour])
  const lookOf = useLooks()
  return (
    <Shelf className={styles.palette}>
      {COLOURS.map((each) => (
        <Swatch
          key={each}
          className={styles.colour}
          label={colourLabel(each)}
          aria-pressed={each === colour}
          data-slot={blockKey(each)}
          onClick={() => onColour(each)}
        >
          <svg viewBox="-.56 -.36 1.12 .72" aria-hidden>
            <rect x={-0.5} y={-0.32} width={1} height={0.64} rx={0.16} fill={fillOf(each, lookOf(blockKey(each)))} />
            <path d={SIGNS[each]} fill={inkOf(each, lookOf(blockKey(each)))} />
          </svg>
        </Swatch>
      ))}
      {stencils.map(({ name, block }) => (
        <Stencil key={name} className={styles.stencil} label={name} piece={block} onClick={() => onPick(block)}>
          <BlockIcon block={block} />
        </Stencil>
      ))}
    </Shelf>
  )
}

const BlockIcon = memo(function BlockIcon({ block }: { readonly block: Block }): ReactNode {
  const { width, height } = shapeOf(block)
  return (
    <Drawing area={{ x: width / 2, y: height / 2, width: 0, height: 0 }} margin={1.65}>
      <BlockShape block={block} />
    </Drawing>
  )
})
