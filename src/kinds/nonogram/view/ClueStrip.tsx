import { memo, type ReactNode, useMemo } from 'react'
import type { Box } from '@/core/grid'
import { memoize } from '@/core/memo'
import { type Clue, type Clues, describeClue } from '../board'
import { CLUE_MARGIN, gutterOf, NUMBER_PITCH, partOf } from '../pointing'
import { type Rows, runsOf, transposed } from '../rows'
import type { Line } from '../rules'
import { ticksOf } from '../ticks'
import styles from './nonogram.module.css'

const DIGIT_PITCH = 0.31
const BASELINE = 0.19
/** To a cell. Browsers round the metrics of a font that is under a pixel high. */
const TEXT_UNITS = 100

const inTextUnits = (place: number): number => Math.round(place * TEXT_UNITS)
const numbersOf = memoize((clue: Clue) => describeClue(clue))

interface StripProps {
  readonly clues: Clues
  readonly axis: Line['axis']
  /** The player's grid, to tick the clues off against. */
  readonly marks?: Rows
  readonly active?: number
}

function bandOf({ axis, index }: Line, depth: number): Box {
  return axis === 'row'
    ? { x: -depth, y: index, width: depth, height: 1 }
    : { x: index, y: -depth, width: 1, height: depth }
}

/** The clues of all rows, to the left of the origin, or of all columns, above it. */
export const ClueStrip = memo(({ clues, axis, marks, active }: StripProps): ReactNode => {
  const isRow = axis === 'row'
  const lines = useMemo(() => marks && (isRow ? marks : transposed(marks)), [marks, isRow])
  const [side, depth] = isRow ? [clues.rows, gutterOf(clues).width] : [clues.columns, gutterOf(clues).height]
  return (
    <>
      <Bands axis={axis} count={side.length} depth={depth} />
      {/* Whatever comes and goes has a group to itself, or the browser would restyle all of its siblings. */}
      <g>
        {active !== undefined && (
          <rect className={styles.active} {...bandOf({ axis, index: active }, depth)} rx={0.12} />
        )}
      </g>
      {/* One transform for all: the browser sorts each into a layer at every frame. */}
      <g className={styles.numbers} transform={`scale(${1 / TEXT_UNITS})`}>
        {[...side.entries()].map(([index, clue]) => (
          <LineClue key={index} axis={axis} index={index} numbers={numbersOf(clue)} marks={lines?.[index]} />
        ))}
      </g>
    </>
  )
})

const Bands = memo(
  ({ axis, count, depth }: { axis: Line['axis']; count: number; depth: number }): ReactNode =>
    [...Array(count).keys()].map((index) => (
      <rect
        key={index}
        className={index % 2 === 0 ? styles.banded : styles.band}
        data-part={partOf({ axis, index })}
        {...bandOf({ axis, index }, depth)}
        rx={0.12}
      />
    )),
)

/** All plain values, so that only the lines that changed are drawn again. */
interface LineProps extends Line {
  readonly numbers: string
  readonly marks?: string
}

const LineClue = memo(({ axis, index, numbers, marks }: LineProps): ReactNode => {
  const words = numbers.split(' ')
  const ticks =
    marks === undefined ? [] : numbers === '0' ? [runsOf(marks).length === 0] : ticksOf(marks, words.map(Number))
  const placed = words.map((word, at) => {
    const out = -CLUE_MARGIN / 2 - (words.length - at - 0.5) * NUMBER_PITCH
    return {
      word,
      isTicked: ticks[at] === true,
      ...(axis === 'row' ? { x: out, y: index + 0.5 } : { x: index + 0.5, y: out }),
    }
  })
  const ticked = placed.filter(({ isTicked }) => isTicked)
  return (
    <g>
      <Numbers placed={placed.filter(({ isTicked }) => !isTicked)} />
      {ticked.length > 0 && (
        <g className={styles.ticked} data-line={partOf({ axis, index })}>
          <Numbers placed={ticked} />
          <path d={ticked.map(({ x, y }) => `M${inTextUnits(x - 0.24)} ${inTextUnits(y + 0.16)}l48-32`).join('')} />
        </g>
      )}
    </g>
  )
})

/** One element for a whole clue, with a place for each digit. */
function Numbers({ placed }: { readonly placed: readonly { word: string; x: number; y: number }[] }): ReactNode {
  const digits = placed.flatMap(({ word, x, y }) =>
    Array.from(word, (_, at) => ({ x: x + (at - (word.length - 1) / 2) * DIGIT_PITCH, y })),
  )
  return (
    <text
      x={digits.map(({ x }) => inTextUnits(x)).join(' ')}
      y={digits.map(({ y }) => inTextUnits(y + BASELINE)).join(' ')}
    >
      {placed.map(({ word }) => word).join('')}
    </text>
  )
}
