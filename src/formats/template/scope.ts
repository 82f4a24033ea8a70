import { Context, Drop } from 'liquidjs'
import { pairByLikeness } from '@/core/languages/likeness'
import { listNames } from '@/core/text/words'
import { nounOf } from './data'
import type { Piece } from './pieces'
import { plainText } from './values'

/** Pieces that a filter or `capture` has made. They are written once, and any other filter sees their plain text. */
export class Made extends Drop {
  #text: string | undefined

  constructor(readonly pieces: readonly Piece[]) {
    super()
  }

  override valueOf(): string {
    this.#text ??= this.pieces.map((piece) => (piece.type === 'literal' ? piece.text : plainText(piece.value))).join('')
    return this.#text
  }

  size(): number {
    return this.valueOf().length
  }

  get length(): number {
    return this.size()
  }
}

const LOOP_NAMES =
  'index index0 rindex rindex0 first last length name parentloop col col0 col_first col_last row'.split(' ')
const MOST_NAMED = 30

const lettersOf = (name: string): string => [...name.toLowerCase()].sort().join('')

/** The name that was probably meant, or else all of them. */
function adviceFor(name: string, known: readonly string[]): string {
  const meant =
    known.find((each) => lettersOf(each) === lettersOf(name)) ?? known[pairByLikeness([name], known).get(0) ?? -1]
  if (meant) return `Did you mean "${meant}"?`
  return known.length > 0 ? `There are ${listNames(known, MOST_NAMED)}.` : 'None is exported.'
}

/**
 * Liquid lets a condition ask for anything, which hides a misspelling. Here only a board, whose parts depend on its
 * kind, and the template's own variables may be absent. Nothing that an object inherits can be read.
 */
export class Scope extends Context {
  /** The names that the template sets somewhere. Without them, any variable may be absent. */
  assigned: ReadonlySet<string> | undefined

  override readProperty(given: object, key: string | number | Drop): unknown {
    const [from, name] = [given instanceof Made ? given.valueOf() : given, String(key?.valueOf())]
    if (from instanceof Drop && !LOOP_NAMES.includes(name)) throw new Error(`A loop has no "${name}".`)
    const value: unknown = super.readProperty(from as object, key)
    if (value !== undefined || typeof from !== 'object') return value
    if (nounOf(from))
      throw new Error(`${nounOf(from)} has no "${name}". ${adviceFor(name, Object.getOwnPropertyNames(from))}`)
    if (from !== this.globals || !this.assigned || this.assigned.has(name)) return undefined
    const advice = ['level', 'pack'].includes(name)
      ? `Put it in a loop over ${name}s, or write "each: ${name}" in a header.`
      : adviceFor(name, Object.keys(this.environments))
    throw new Error(`There is no variable "${name}". ${advice}`)
  }

  /** For filters such as `where`, which look for a name in each item. */
  override spawn(item: object = {}): Context {
    const { memoryLimit, renderLimit, liquid } = this
    const options = { sync: true, strictVariables: false, globals: nounOf(item) ? item : {} }
    return new Scope(item, this.opts, options, { memoryLimit, renderLimit, liquid })
  }
}
