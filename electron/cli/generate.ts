import { type Command, InvalidArgumentError } from 'commander'
import { type Attempt, easiestFirst, generate, type Job, levelFrom, type Made } from '@/core/generation/batch'
import type { Choices } from '@/core/generation/generator'
import { completeOrder, generatorOf, type Order, optionsOf, packNameOf } from '@/core/generation/order'
import { type FromTemplate, fromTemplate, templatesFor } from '@/core/generation/template'
import { compact } from '@/core/group'
import { hashText } from '@/core/hash'
import { createPack } from '@/core/project/create'
import { allLevels, unusedIds } from '@/core/project/lookup'
import type { Pack, Project } from '@/core/project/schema'
import { canonicalOf } from '@/core/proof'
import { InputError } from '@/core/text/input-error'
import { plural } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { loadTemplates } from '@/kinds/templates'
import { withPool } from './pool'
import { report, withProgress } from './shared'
import { changeTarget, describeAdded, type Target } from './target-project'

type GenerateOptions = Omit<Order, 'from' | 'to' | 'options'> & {
  readonly from?: number
  readonly to?: number
  readonly option?: Choices
  readonly out: string
  readonly json?: boolean
}

export function addGenerateCommand(program: Command): void {
  program
    .command('generate')
    .description('add a pack of proven, distinct levels of rising difficulty')
    .requiredOption('--kind <kind>', 'the kind of puzzle')
    .requiredOption('--out <project>', 'the project, which is created if need be')
    .option('--count <count>', 'how many levels', parseWhole, 10)
    .option('--seed <seed>', 'the same seed gives the same levels', '1')
    .option('--from <value>', "the easiest, in the kind's measure", parseWhole)
    .option('--to <value>', 'the hardest', parseWhole)
    .option('--option <name=value>', "one of the kind's own options", parseOption)
    .option('--json', 'print one JSON value')
    .addHelpText('after', describeGenerators)
    .action(generateLevels)
}

function parseWhole(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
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
  const { pack, ordered, isNew, note } = await changeTarget(out, '', (target) => addPack(target, options, attempts))
  const facts = pack.levels.map(({ id, name }, index) => {
    const { measures, difficulty } = ordered[index]?.proof.insight ?? {}
    return { id, name, kind, measures, difficulty }
  })
  const json = { project: out, created: isNew, pack: { id: pack.id, name: pack.name }, levels: facts, note }
  report(options, json, compact([describeAdded(pack, out), note && `${note}.`]))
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
  { out, option, json, ...given }: GenerateOptions,
  attempts: Attempts,
): Promise<{ project: Project; pack: Pack; ordered: Made[]; note?: string }> {
  const template = await chosenTemplate(given.kind, option ?? {}, found)
  const order = completeOrder({ ...given, options: template?.choice ?? option }, kinds, template?.stock ?? found)
  // Ids are derived from the options too, so that the same seed always gives the same file.
  const stamp = hashText(JSON.stringify([order.kind, order.count, order.from, order.to, order.options, order.seed]))
  const supplied = template?.bringAlong(found) ?? found
  const project = isNew ? { ...supplied, id: stamp } : supplied
  const known = new Set(
    allLevels(project).flatMap((level) => (level.kind === order.kind && canonicalOf(level, kinds)) || []),
  )
  const lists = JSON.stringify([order.resources.map(({ id, digest }) => [id, digest]), order.plan])
  const made: Made[] = []
  await withPool(order.count, (pool, tables) =>
    withProgress(async (onProgress) => {
      const make = async (job: Job): Promise<Attempt> => {
        const key = `${lists} ${job.target} ${job.seed}`
        if (!attempts.has(key)) attempts.set(key, await pool.run('generate', job, { tables }))
        return attempts.get(key)
      }
      let done = 0
      // More jobs are queued than there are threads, so that one slow level leaves no thread idle.
      for await (const each of generate(order, Array(pool.size * 2 - 1).fill(make), known)) {
        if (each) made.push(each)
        onProgress(++done / order.count)
      }
    }),
  )
  const kind = kinds.get(order.kind)
  if (!kind || made.length < order.count)
    throw new InputError(
      `Only ${plural(made.length, 'distinct level')} of ${order.count} could be made, so nothing was written. Widen the range, ask for fewer, or try another seed.`,
    )

  const unused = unusedIds(project)
  const ordered = easiestFirst(made)
  const levels = ordered.map((each, index) =>
    levelFrom(each, unused(hashText(`${stamp} ${index}`)), kind, `Level ${index + 1}`),
  )
  const pack = createPack(unused(hashText(`${stamp} pack`)), packNameOf(order, kinds), levels)
  return { project: { ...project, packs: [...project.packs, pack] }, pack, ordered, note: template?.note }
}
