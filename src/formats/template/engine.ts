import {
  CaptureTag,
  type Context,
  type Emitter,
  ForTag,
  Liquid,
  LiquidError,
  ParseError,
  Parser,
  filters as standardFilters,
  Tag,
  type Template,
  TokenKind,
  type TopLevelToken,
  toValue,
} from 'liquidjs'
import { clamp } from '@/core/grid'
import { type InputError, messageOf } from '@/core/text/input-error'
import { capitalised, listNames } from '@/core/text/words'
import type { Budget } from './budget'
import type { Passage } from './parts'
import { type Inserted, mistakeAt, type Piece } from './pieces'
import { Made, Scope } from './scope'
import { JSON_NOTATION, plainText, printValue } from './values'

/** Work that pauses now and then, so that a window can draw. */
export type Pausing<Result> = Generator<void, Result>

const STEPS_BETWEEN_PAUSES = 2000
const FILE_TAGS = ['include', 'render', 'layout', 'block']
/** They read the clock or chance, or are missing from one of the hosts. */
const UNSTEADY_FILTERS = /^(date|sample|sha256|hmac_)/
const MARKUP_FILTERS = ['escape', 'xml_escape', 'escape_once']
/** They take text, and Liquid would hand them a record as "[object Object]". */
const TEXT_FILTERS =
  /^(append|prepend|replace|remove|upcase|downcase|capitalize|[lr]?strip|split|truncate|base64|ur[il]_)/
const LOOP_OPTIONS = ['limit', 'offset', 'reversed']
const ASSIGNMENT = /\b(?:assign|capture|increment|decrement)\s+["']?([\p{L}\p{N}_-]+)/gu

const WORDING: readonly (readonly [RegExp, string])[] = [
  [/^undefined variable: (.*)/, 'There is no "$1" here. If only some have it, ask first with {% if $1 %}'],
  [/^undefined filter: ((date|sample).*)/, 'There is no filter "$1", as a project always gives the same files'],
  [/^undefined filter: (.*)/, 'There is no filter "$1"'],
  [/^tag "(end.*|els.*|when)" not found/, 'This {% $1 %} has no tag to belong to'],
  [/^tag "(.*)" not found/, 'There is no tag "$1"'],
  [/^tag (\{%-?\s*(for|if|unless|case|capture|comment|raw)\b.*%\}) not closed/s, '$1 has no {% end$2 %}'],
  [
    /^expected "\|" before filter/,
    'Liquid cannot read this. Compare with ==, join conditions with "and" or "or", and calculate with filters such as "| plus: 1"',
  ],
  [/^output .* not closed/s, 'This {{ has no closing }}'],
  [/^tag ".* not closed/s, 'This {% has no closing %}'],
  [/^(Maximum call stack|Invalid string length|too much recursion).*/, 'The data here has grown too large'],
]

/** What `{{ }}` gave, on its way to the sink. */
class Output {
  constructor(readonly value: unknown) {}
}

class Refused extends Tag {
  constructor(...given: ConstructorParameters<typeof CaptureTag>) {
    super(given[0], given[1], given[2])
    throw new Error(`A template cannot read other files, so there is no {% ${this.name} %}`)
  }

  render(): void {}
}

const isRecord = (value: unknown): boolean =>
  value instanceof Object && Object.getPrototypeOf(value) === Object.prototype
const withoutRecords = (value: unknown): unknown =>
  isRecord(value) || (Array.isArray(value) && value.some(isRecord)) ? plainText(value) : value

const isGenerator = (value: unknown): value is Generator<unknown> =>
  Object.prototype.toString.call(value) === '[object Generator]'

/** Liquid, kept to the project's data and to a budget. It renders to pieces, each with its line. */
export class Engine {
  private readonly liquid = new Liquid({
    strictFilters: true,
    strictVariables: true,
    lenientIf: true,
    ownPropertyOnly: true,
    templates: {},
    relativeReference: false,
    // The sink takes any value, though Liquid's types ask for text.
    outputEscape: (value: unknown) => new Output(value) as unknown as string,
  })
  private readonly assigned: ReadonlySet<string>
  /** Of what is being rendered. */
  private line = 1
  private isInSource = false
  private nextPause = 0

  constructor(
    wholeText: string,
    private readonly budget: Budget,
  ) {
    this.assigned = new Set([...wholeText.matchAll(ASSIGNMENT)].map(([, name = '']) => name))
    this.replaceFilters()
    this.replaceTags()
  }

  /** Parses once, and gives a function that renders. */
  compile({ text, line: firstLine }: Passage): (variables: object) => Pausing<Piece[]> {
    const lineAt = lineFinder(text, firstLine)
    const parser = new Parser(this.liquid)
    const parseToken = parser.parseToken.bind(parser)
    parser.parseToken = (token, rest) => this.tracked(parseToken(token, rest), token, lineAt)
    const explain = (error: unknown): InputError => {
      if (!LiquidError.is(error)) return mistakeAt(this.line, reword(messageOf(error)))
      return mistakeAt(
        lineAt(error.token.input === text ? error.token.begin : undefined) ?? this.line,
        reword(error.message),
      )
    }
    this.line = firstLine
    try {
      const templates = parser.parse(text)
      return (variables) => this.render(templates, variables, explain)
    } catch (error) {
      throw explain(error)
    }
  }

  private tracked<Parsed extends Template>(template: Parsed, token: TopLevelToken, lineAt: LineFinder): Parsed {
    const isSource = token.kind === TokenKind.HTML
    const line = lineAt(token.begin + ('trimLeft' in token && isSource ? Number(token.trimLeft) : 0)) ?? this.line
    const options = template instanceof ForTag ? Object.keys(template.hash.hash) : []
    const unknown = options.find((option) => !LOOP_OPTIONS.includes(option))
    if (unknown)
      throw new ParseError(new Error(`A loop has no "${unknown}". It may have ${listNames(LOOP_OPTIONS)}`), token)
    const render = template.render.bind(template)
    template.render = (context: Context, emitter: Emitter): unknown => {
      this.line = line
      this.isInSource = isSource
      return render(context, emitter)
    }
    return template
  }

  private *render(templates: Template[], variables: object, explain: (error: unknown) => Error): Pausing<Piece[]> {
    const scope = new Scope(variables, this.liquid.options, { sync: true }, { liquid: this.liquid })
    scope.assigned = this.assigned
    scope.memoryLimit.use = (items) => this.budget.allocate(items)
    const pieces: Piece[] = []
    try {
      yield* this.run(this.liquid.renderer.renderTemplates(templates, scope, this.sinkInto(pieces)))
    } catch (error) {
      throw explain(error)
    }
    return pieces
  }

  /** Liquid renders with nested generators. Running them here lets each step be counted, and any be paused at. */
  private *run(root: Iterator<unknown>): Pausing<void> {
    const stack = [root]
    let [result, fault]: [unknown, { error: unknown } | undefined] = [undefined, undefined]
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      this.budget.step()
      if (this.budget.spent > this.nextPause) {
        this.nextPause = this.budget.spent + STEPS_BETWEEN_PAUSES
        yield
      }
      try {
        const next: IteratorResult<unknown> = fault && top.throw ? top.throw(fault.error) : top.next(result)
        ;[result, fault] = [next.value, undefined]
        if (next.done) stack.pop()
        if (isGenerator(result)) stack.push(result)
      } catch (error) {
        stack.pop()
        fault = { error }
      }
    }
    if (fault) throw fault.error
  }

  private sinkInto(pieces: Piece[]): Emitter {
    const add = (piece: Piece): void => {
      const length = piece.type === 'literal' ? piece.text.length : plainText(piece.value).length
      this.budget.write(length + 1, pieces.length)
      if (length > 0 || piece.type !== 'literal') pieces.push(piece)
    }
    return {
      buffer: '',
      write: (given: unknown): void => {
        const { line, isInSource } = this
        if (!(given instanceof Output)) add({ type: 'literal', text: plainText(given), line, isSource: isInSource })
        else if (given.value instanceof Made) given.value.pieces.forEach(add)
        else add({ type: 'value', value: toValue(given.value), line })
      },
    }
  }

  private replaceFilters(): void {
    const { liquid } = this
    const made = (type: Inserted['type'], value: string): Made => {
      this.budget.step(value.length / 8)
      return new Made([{ type, value, line: this.line }])
    }
    const wrap = (name: string, call: (standard: Filter, ...given: unknown[]) => unknown): void => {
      const standard = standardFilters[name]
      if (typeof standard === 'function')
        liquid.registerFilter(name, function (...given: unknown[]): unknown {
          return call(standard.bind(this), ...given)
        })
    }
    for (const name of Object.keys(liquid.filters)) {
      if (UNSTEADY_FILTERS.test(name)) delete liquid.filters[name]
      if (TEXT_FILTERS.test(name))
        wrap(name, (standard, value, ...rest) => standard(withoutRecords(value), ...rest.map(withoutRecords)))
    }
    wrap('join', (standard, list, separator) =>
      standard(Array.isArray(list) ? list.map(withoutRecords) : withoutRecords(list), separator),
    )
    for (const name of ['json', 'jsonify', 'inspect'])
      liquid.registerFilter(name, (value: unknown, spaces: unknown) =>
        made('json', printValue(value, JSON_NOTATION, ' '.repeat(clamp(Number(spaces) || 0, 0, 10)))),
      )
    for (const name of MARKUP_FILTERS)
      wrap(name, (standard, value) => made('markup', String(standard(withoutRecords(value)))))
    // A list that is pushed into itself doubles each time while taking no memory, so it is counted as it would print.
    const step = (item: unknown): void => {
      this.budget.step()
      if (Array.isArray(item)) item.forEach(step)
    }
    for (const name of ['push', 'unshift'])
      wrap(name, (standard, list, item) => {
        step(item)
        return standard(list, item)
      })
    liquid.registerFilter('raw', (value: unknown) =>
      value instanceof Made && value.pieces.some(({ type }) => type === 'literal')
        ? value
        : new Made([{ type: 'literal', text: plainText(value), line: this.line }]),
    )
  }

  private replaceTags(): void {
    const sinkInto = this.sinkInto.bind(this)
    for (const name of FILE_TAGS) this.liquid.registerTag(name, Refused)
    // Liquid's own keeps the escaped text, which would be escaped again when it is written.
    this.liquid.registerTag(
      'capture',
      class extends CaptureTag {
        override *render(context: Context): Generator<unknown, void, string> {
          const pieces: Piece[] = []
          yield this.liquid.renderer.renderTemplates(this.templates, context, sinkInto(pieces))
          Reflect.set(context.bottom(), this.variable, new Made(pieces))
        }
      },
    )
  }
}

type Filter = (value: unknown, ...rest: unknown[]) => unknown
type LineFinder = (offset: number | undefined) => number | undefined

function lineFinder(text: string, firstLine: number): LineFinder {
  // Tokens come nearly in order, so each search goes on from the last.
  let [at, line] = [0, firstLine]
  return (offset) => {
    if (offset === undefined) return undefined
    for (; at < offset; at++) if (text[at] === '\n') line++
    for (; at > offset; at--) if (text[at - 1] === '\n') line--
    return line
  }
}

function reword(message: string): string {
  const bare = message.replace(/(, line:\d+, col:\d+)+$/, '')
  const [pattern, words] = WORDING.find(([each]) => each.test(bare)) ?? []
  return capitalised(pattern && words ? bare.replace(pattern, words) : bare).replace(/(?<![.?])$/, '.')
}
