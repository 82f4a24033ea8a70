import { type Command, InvalidArgumentError } from 'commander'
import { type Attempt, describeMisses, generate, type Job, levelFrom, type Placed } from '@/core/generation/batch'
import { CURVES, type Curve, isCurveName } from '@/core/generation/curve'
import type { Choices } from '@/core/generation/generator'
import { completeOrder, generatorOf, MAX_GENERATED, type Order, optionsOf, packNameOf } from '@/core/generation/order'
import { type FromTemplate, fromTemplate, templatesFor } from '@/core/generation/template'
import { compact } from '@/core/group'
import { hashText } from '@/core/hash'
import { createPack } from '@/core/project/create'
import { allLevels, unusedIds } from '@/core/project/lookup'
import type { Pack, Project } from '@/core/project/schema'
import { canonicalOf } from '@/core/proof'
import { InputError } from '@/core/text/input-error'
import { formatNumber, plural } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { loadTemplates } from '@/kinds/templates'
import { withPool } from './pool'
import { report, withProgress } from './shared'
import { changeTarget, describeAdded, type Target } from './target-project'

type GenerateOptions = Pick<Order, 'kind' | 'seed'> &
  Partial<Pick<Order, 'count' | 'from' | 'to' | 'curve' | 'name'>> & {
    readonly size?: string
    readonly density?: string
    readonly decoys?: string
    readonly option?: Choices
    readonly out: string
    readonly json?: boolean
  }

const USUAL_COUNT = 10

export function addGenerateCommand(program: Command): void {
  program
    .command('generate')
    .description('add a pack of proven, distinct levels that follow a curve')
    .requiredOption('--kind <kind>', 'the kind of puzzle')
    .requiredOption('--out <project>', 'the project, which is created if need be')
    .option('--name <name>', "the pack's name", parseName)
    .option(
      '--count <count>',
      `how many levels (default: ${USUAL_COUNT}, or one for each number of the curve)`,
      parseWhole,
    )
    .option('--seed <seed>', 'the same seed gives the same levels', '1')
    .option('--from <value>', "the easiest, in the kind's measure", parseWhole)
    .option('--to <value>', 'the hardest', parseWhole)
    .option('--curve <curve>', `${Object.keys(CURVES).join(', ')}, or numbers such as 4,8,6,12`, parseCurve)
    .option('--size <size>', 'columns and rows, such as 7x6')
    .option('--density <percent>', 'the share of cells that are filled')
    .option('--decoys <count>', 'pieces that the solution does not need')
    .option('--option <name=value>', "one of the kind's own options", parseOption)
    .option('--json', 'print one JSON value')
    .addHelpText('after', describeGenerators)
    .action(generateLevels)
}

function parseWhole(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
}

function parseName(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('It must not be empty.')
  return text.trim()
}

function parseCurve(text: string): Curve {
  const name = text.trim().toLowerCase()
  if (isCurveName(name)) return name
  const items = name.split(/[\s,;]+/).filter((item) => item !== '')
  if (items.length > 0 && items.length <= MAX_GENERATED && items.every((item) => /^\d{1,9}$/.test(item)))
    return items.map(Number)
  throw new InvalidArgumentError(
    `It must be ${Object.keys(CURVES).join(', ')}, or up to ${formatNumber(MAX_GENERATED)} whole numbers such as 4,8,6,12.`,
  )
}

/** `--size`, `--density` and `--decoys` are short for the options of those names. */
function choicesIn({ option, size, density, decoys }: GenerateOptions): Choices {
  const choices = { ...option }
  for (const [id, value] of Object.entries({ size, density, decoys })) {
    if (value === undefined) continue
    if (id in choices) throw new InputError(`Give --${id} or --option ${id}, but not both.`)
    choices[id] = value
  }
  return choices
}

function parseOption(text: string, earlier: Choices = {}): Choices {
  const [, id, value] = /^(\w+)=(.+)$/.exec(text) ?? []
  if (!id || !value) throw new InvalidArgumentError('It must read NAME=VALUE.')
  return { ...earlier, [id]: value }
}

function describeGenerators(): string {
  const lines = [...kinds.values()].flatMap(({ id, generator }) => {
    if (!generator) return []
    const { from, to } = completeOrder({ kind: id, count: 1, seed: '' }, kinds)
    const options = optionsOf(id, kinds).map((each) =>
      each.example ? `[${each.id}=${each.example}]` : `${each.id}=${each.choices.map(({ value }) => value).join('|')}`,
    )
    return `  ${id.padEnd(11)}${generator.measure} from ${from} to ${to}; ${options.join(' ')}`
  })
  return `\nKinds, with their default range, and their options with the default first:\n${lines.join('\n')}\n\nThose in brackets are examples. For grid, template=ID takes the place of ruleSet, as in template=push.`
}

async function generateLevels(options: GenerateOptions): Promise<void> {
  const { out, kind } = options
  const attempts: Attempts = new Map()
  const { project, pack, made, isNew, note } = await changeTarget(out, '', (target) =>
    addPack(target, options, attempts),
  )
  // Its levels may have taken their numbers from the packs before it.
  const { levels } = project.packs.at(-1) ?? pack
  const facts = levels.map(({ id, name }, index) => {
    const { measures, difficulty } = made[index]?.proof.insight ?? {}
    return { id, name, kind, measures, difficulty, target: made[index]?.target }
  })
  const misses = describeMisses(generatorOf(kind, kinds), made)
  const json = { project: out, created: isNew, pack: { id: pack.id, name: pack.name }, levels: facts, misses, note }
  report(options, json, compact([describeAdded(pack, out), ...misses, note && `${note}.`]))
}

/** Each job's result, so that it is not generated again if another writer saves the project meanwhile. */
type Attempts = Map<string, Attempt>

async function chosenTemplate(
  kind: string,
  { template: id, ...others }: Choices,
  project: Project,
): Promise<FromTemplate | undefined> {
  const offered = id === undefined ? [] : templatesFor(kind, await loadTemplates(), kinds)
  if (offered.length === 0) return undefined
  const template = offered.find((each) => each.id === id)
  if (!template)
    throw new InputError(`The option template must be one of: ${offered.map((each) => each.id).join(', ')}.`)
  const { option = '' } = generatorOf(kind, kinds).resource ?? {}
  if (option in others) throw new InputError(`Give the option template or ${option}, but not both.`)
  const found = fromTemplate(kind, template, project, kinds)
  return { ...found, choice: { ...others, ...found.choice } }
}

async function addPack(
  { project: found, isNew }: Target,
  options: GenerateOptions,
  attempts: Attempts,
): Promise<{ project: Project; pack: Pack; made: Placed[]; note?: string }> {
  const { seed, from, to, curve, name } = options
  const count = options.count ?? (typeof curve === 'object' ? curve.length : USUAL_COUNT)
  const choices = choicesIn(options)
  const template = await chosenTemplate(options.kind, choices, found)
  const given = { kind: options.kind, count, seed, from, to, curve, name, options: template?.choice ?? choices }
  const order = completeOrder(given, kinds, template?.stock ?? found)
  // Ids are derived from the options too, so that the same seed always gives the same file.
  const stamp = hashText(JSON.stringify([order.kind, count, order.from, order.to, order.curve, order.options, seed]))
  const supplied = template?.bringAlong(found) ?? found
  const project = isNew ? { ...supplied, id: stamp } : supplied
  const known = new Set(
    allLevels(project).flatMap((level) => (level.kind === order.kind && canonicalOf(level, kinds)) || []),
  )
  const lists = JSON.stringify([order.resources.map(({ id, digest }) => [id, digest]), order.plan])
  const made: Placed[] = []
  await withPool(order.count, (pool, tables) =>
    withProgress(async (onProgress) => {
      const make = async (job: Job): Promise<Attempt> => {
        const key = `${lists} ${job.target} ${job.seed}`
        if (!attempts.has(key)) attempts.set(key, await pool.run('generate', job, { tables }))
        return attempts.get(key)
      }
      // More jobs are queued than there are threads, so that one slow level leaves no thread idle.
      for await (const each of generate(order, Array(pool.size * 2 - 1).fill(make), known)) {
        // Nothing is written unless every level is made.
        if (!each) return
        onProgress(made.push(each) / order.count)
      }
    }),
  )
  const kind = kinds.get(order.kind)
  if (!kind || made.length < order.count)
    throw new InputError(
      `Only ${plural(made.length, 'distinct level')} of ${order.count} could be made, so nothing was written. Widen the range, ask for fewer, or try another seed.`,
    )

  const unused = unusedIds(project)
  const levels = made.map((each, index) =>
    levelFrom(each, unused(hashText(`${stamp} ${index}`)), kind, `Level ${index + 1}`),
  )
  const pack = createPack(unused(hashText(`${stamp} pack`)), packNameOf(order, project, kinds), levels)
  return { project: { ...project, packs: [...project.packs, pack] }, pack, made, note: template?.note }
}
