import { Move, MoveHorizontal } from 'lucide-react'
import { memo, type ReactNode, useMemo } from 'react'
import { Button } from '@/ui/Button'
import { Drawing } from '@/ui/grid/Drawing'
import { Shelf, Stencil } from '@/ui/stage/Shelf'
import { naturalMotion, shapeOf } from '../../shared/sliding/layout'
import { layoutOf, type Part } from '../layout'
import { keysOf } from '../slots'
import { PartShape } from '../view/PartShape'
import styles from './editing.module.css'

// The letters only choose the colours shown here.
const STENCILS: readonly { name: string; rows: string[]; isGoal?: boolean }[] = [
  { name: 'Goal piece', rows: ['AA'], isGoal: true },
  { name: '2 across', rows: ['BB'] },
  { name: '3 across', rows: ['CCC'] },
  { name: '2 down', rows: ['D', 'D'] },
  { name: '3 down', rows: ['E', 'E', 'E'] },
  { name: 'Single', rows: ['F'] },
  { name: 'Square', rows: ['GG', 'GG'] },
  { name: 'Corner', rows: ['H.', 'HH'] },
  { name: 'Wall', rows: ['#'] },
]

interface PaletteProps {
  readonly makesFreePieces: boolean
  onMakeFreePieces(free: boolean): void
  /** A click or Enter, as opposed to a drag. */
  onPick(part: Part): void
}

function stencilsOf(areFree: boolean): { name: string; part: Part }[] {
  return STENCILS.flatMap(({ name, rows, isGoal }) =>
    layoutOf({ rows }).parts.map((part) => {
      const motion = part.motion === 'wall' || areFree ? part.motion : naturalMotion(part.cells)
      return { name, part: { ...part, motion, isGoal } }
    }),
  )
}

export function Palette({ makesFreePieces, onMakeFreePieces, onPick }: PaletteProps): ReactNode {
  const stencils = useMemo(() => stencilsOf(makesFreePieces), [makesFreePieces])
  return (
    <Shelf className={styles.palette}>
      {stencils.map(({ name, part }) => (
        <Stencil
          key={name}
          className={styles.stencil}
          label={name}
          piece={part}
          data-slot={keysOf(part)[0]}
          onClick={() => onPick(part)}
        >
          <PartIcon part={part} />
        </Stencil>
      ))}
      <Button
        variant="quiet"
        className={styles.mode}
        aria-label={`New straight pieces: ${makesFreePieces ? 'free' : 'on an axis'}`}
        title={
          makesFreePieces
            ? 'New pieces move in any direction, as in Klotski'
            : 'New straight pieces slide along their length, as in Rush Hour'
        }
        onClick={() => onMakeFreePieces(!makesFreePieces)}
      >
        {makesFreePieces ? <Move /> : <MoveHorizontal />}
        {makesFreePieces ? 'Free' : 'Axis'}
      </Button>
    </Shelf>
  )
}

const PartIcon = memo(function PartIcon({ part }: { readonly part: Part }): ReactNode {
  const { width, height } = shapeOf(part)
  return (
    <Drawing area={{ x: width / 2, y: height / 2, width: 0, height: 0 }} margin={1.75}>
      <PartShape part={part} />
    </Drawing>
  )
})
