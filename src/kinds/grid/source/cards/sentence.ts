import { compact } from '@/core/group'
import { listNames } from '@/core/text/words'
import { type Card, type Cell, directionsOf, GAP, isSameObject, type Pattern, type Piece } from './card'

/** How each word of movement ends "moves …". */
const WAYS: Readonly<Record<string, string>> = {
  '>': 'forwards',
  '<': 'backwards',
  '^': 'sideways to the left',
  v: 'sideways to the right',
  horizontal: 'left or right',
  vertical: 'up or down',
  orthogonal: 'any way',
  moving: 'any way',
  parallel: 'along the line',
  perpendicular: 'across the line',
  randomdir: 'a random way',
}

const COMMAND_CLAUSES: Readonly<Record<string, string>> = {
  win: 'the level is won',
  restart: 'the level restarts',
  cancel: 'the move is refused',
  again: 'the rules run again',
  checkpoint: 'a checkpoint is saved',
}

const NEIGHBOURS: Readonly<Record<string, string>> = {
  down: 'above',
  up: 'below',
  right: 'left of',
  left: 'right of',
  horizontal: 'beside',
  vertical: 'above or below',
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth']

const all = (items: readonly string[]): string => listNames(items, Number.POSITIVE_INFINITY)
const present = (cell: Cell | undefined): Piece[] =>
  cell === GAP ? [] : (cell ?? []).filter(({ modifier }) => modifier !== 'no')

export function describePiece({ modifier, name }: Piece): string {
  if (modifier === '') return name
  if (modifier === 'no') return `no ${name}`
  if (modifier === 'random') return `a random ${name}`
  if (modifier === 'stationary') return `${name} at rest`
  return modifier === 'action' ? `${name} acting` : `${name} moving ${WAYS[modifier] ?? modifier}`
}

function describeCell(cell: Cell): string {
  if (cell === GAP) return 'further on'
  const [first, ...others] = [...present(cell), ...cell.filter(({ modifier }) => modifier === 'no')].map(describePiece)
  if (!first) return 'any cell'
  if (present(cell).length === 0) return `a cell with ${all([first, ...others])}`
  const partners = others.slice(0, present(cell).length - 1)
  const absent = cell.filter(({ modifier }) => modifier === 'no').map(({ name }) => name)
  const without = absent.length > 0 && `${partners.length > 0 ? 'and ' : ''}without ${absent.join(' or ')}`
  return compact([first, partners.length > 0 && `with ${all(partners)}`, without]).join(' ')
}

function describePattern([first = [], ...rest]: Pattern, direction: string): string {
  const isFar = rest[0] === GAP
  // Empty cells before the next thing only say how far away it is.
  const next = rest.findIndex((cell) => cell === GAP || cell.length > 0)
  const distance = next > 0 && rest[next] !== GAP ? next + 1 : 0
  const [second, ...others] = rest.slice(isFar ? 1 : distance && next).map(describeCell)
  const away = distance > 0 ? ` ${distance} cells away` : ''
  const [subject, partner] = present(first)
  if (!second && subject?.modifier && first.length === 1) return describePiece(subject).replace(' ', ' is ')
  if (!second)
    return subject && partner && first.length === 2
      ? `${describePiece(subject)} is on ${describePiece(partner)}`
      : `there is ${describeCell(first)}`
  const beyond = others
    .map((each, at) => (others[at - 1] === 'further on' ? ` ${each}` : ` followed by ${each}`))
    .join('')
  if (first === GAP || !first.some(({ modifier }) => modifier === '>')) {
    const near = NEIGHBOURS[direction] ?? 'next to'
    const far = direction ? `somewhere ${near}` : 'in line with'
    const spaced = `${distance} cells ${NEIGHBOURS[direction] ?? 'from'}`
    return `${describeCell(first)} is ${isFar ? far : distance > 0 ? spaced : near} ${second}${beyond}`
  }
  const mover = describeCell(first.map((piece) => (piece.modifier === '>' ? { ...piece, modifier: '' } : piece)))
  const way = direction && `${WAYS[direction] ?? direction} `
  return `${mover} moves ${way}${isFar ? 'in line with' : 'towards'} ${second}${away}${beyond}`
}

function describeMotion({ modifier, name }: Piece): string {
  if (modifier === '' || modifier === 'stationary') return `${name} stops`
  if (modifier === 'action') return `${name} acts`
  return `${name} moves ${modifier === 'moving' ? 'the same way' : (WAYS[modifier] ?? modifier)}`
}

function describeChanges({ before, after }: Card): string[] {
  const [was, is] = [before, after].map((side) => side.flat().filter((cell) => cell !== GAP))
  if (!was || !is?.length) return []
  const only = (cells: readonly Cell[], others: readonly Cell[]): { piece: Piece; cell: number }[] =>
    cells.flatMap((pieces, cell) =>
      present(pieces)
        .filter((piece) => !present(others[cell]).some((other) => isSameObject(piece, other)))
        .map((piece) => ({ piece, cell })),
    )
  const placeOf = (cell: number): string => (ORDINALS[cell] ? `the ${ORDINALS[cell]} cell` : `cell ${cell + 1}`)
  const within = (cell: number): string => (was.length > 1 ? ` in ${placeOf(cell)}` : '')
  const come = only(is, was)
  const take = (fits: (each: (typeof come)[number]) => boolean): (typeof come)[number] | undefined =>
    come.some(fits) ? come.splice(come.findIndex(fits), 1)[0] : undefined
  const gone = only(was, is).map((each) => ({ ...each, to: take(({ piece }) => isSameObject(piece, each.piece)) }))
  const departures = gone.map(({ piece, cell, to }) => {
    if (to) return `${piece.name} jumps to ${placeOf(to.cell)}`
    const heir = take((each) => each.cell === cell)
    return heir ? `${piece.name} becomes ${describePiece(heir.piece)}` : `${piece.name} disappears`
  })
  const others = is.flatMap((pieces, cell) =>
    pieces.flatMap((piece) => {
      const old = was[cell]?.find((each) => isSameObject(each, piece))
      if (piece.modifier === 'no') return old ? [] : [`any ${piece.name}${within(cell)} disappears`]
      const isNew = old && old.modifier !== 'no' && old.modifier !== piece.modifier
      return isNew && (old.modifier !== 'stationary' || piece.modifier) ? [describeMotion(piece)] : []
    }),
  )
  return [...departures, ...come.map(({ piece, cell }) => `${describePiece(piece)} appears${within(cell)}`), ...others]
}

/** A card read aloud. */
export function sentenceOf(card: Card): string {
  const { prefix, before, commands, message } = card
  if (before.flat().every((cell) => cell.length === 0) && describeChanges(card).length === 0 && commands.length === 0)
    return 'An empty card.'
  const directions = directionsOf(card).filter((word) => word !== 'orthogonal')
  const patterns = before.map((cells) => describePattern(cells, directions.length === 1 ? (directions[0] ?? '') : ''))
  const effects = compact([
    ...describeChanges(card),
    ...commands.map((command) => COMMAND_CLAUSES[command]),
    Boolean(message) && `the player reads “${message}”`,
  ])
  return compact([
    prefix.includes('late') ? 'After moving, when ' : 'When ',
    patterns.join(', and anywhere '),
    directions.length > 1 && `, looking ${directions.join(' or ')}`,
    `, ${all(effects) || 'nothing changes'}`,
    prefix.includes('random') && ', in one place chosen by chance',
    prefix.includes('rigid') && ', unless any of it is blocked',
    '.',
  ]).join('')
}
