import { resolve } from 'node:path'
import { Argument, type Command } from 'commander'
import type { ProofOf } from '@/core/checks/problem'
import type { Kinds } from '@/core/kind'
import { InputError, inFile } from '@/core/text/input-error'
import type { Bundle } from '@/formats/export/bundle'
import { gameOf } from '@/formats/export/game'
import { EXAMPLES } from '@/formats/template/examples'
import { templateTarget } from '@/formats/template/target'
import type { ExportOwner } from '@/host/export-contract'
import { readText } from '../files/disk'
import { resolveLinks } from '../files/paths'
import type { ExportJob } from './export-job'
import { print } from './output'
import { report } from './shared'

export type BundleMaker = (proofOf: ProofOf, prepared: Kinds) => Bundle

/** Reads the template and looks it over, so that a plain mistake is reported before anything is solved. */
export async function loadTemplate(job: ExportJob): Promise<{ owner: ExportOwner; makeBundle: BundleMaker }> {
  const { template: path, file, project } = job
  if (!path)
    throw new InputError('--to template needs --template with a Liquid file. "puzzlewright template" lists examples.')
  const template = { path, text: (await readText(path)).text }
  const { compileTemplate, renderWhole } = await import('@/formats/template/render')
  inFile(path, () => compileTemplate(template))
  const target = templateTarget(await resolveLinks(resolve(path)), await resolveLinks(resolve(file)))
  return {
    owner: { ...job.owner, target },
    makeBundle(proofOf, prepared): Bundle {
      const shipped = inFile(file, () => gameOf(project, proofOf, prepared))
      return inFile(path, () => renderWhole(template, shipped))
    },
  }
}

export function addTemplateCommand(program: Command): void {
  program
    .command('template')
    .description('list the example export templates, or print one')
    .addArgument(new Argument('[example]', 'the one to print').choices(EXAMPLES.map(({ id }) => id)))
    .option('--json', 'print one JSON value')
    .action((wanted: string | undefined, options: { readonly json?: boolean }) => {
      const examples = EXAMPLES.filter(({ id }) => !wanted || id === wanted)
      if (wanted && !options.json) print(examples[0]?.text ?? '')
      else
        report(options, { examples }, [
          ...examples.map(({ id, about }) => `${id.padEnd(7)}${about}`),
          'Save one with: puzzlewright template json > levels.json.liquid',
        ])
    })
}
