import { type Command, Option } from 'commander'
import { kinds } from '@/kinds/rules'
import { encodingOption } from './input'

export const FILE = 'a project, or any file that the editor imports'

/** A command that reads levels, with options for what a plain text file does not say, such as its kind. */
export function readingCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(new Option('--kind <kind>', 'the kind of puzzle in a text file').choices([...kinds.keys()]))
    .addOption(
      new Option('--metric <metric>', 'what counts as one move in a text file').choices(['slide', 'step', 'path']),
    )
    .addOption(
      new Option('--goal <goal>', 'where the blank ends, in a text file of tiles').choices([
        'blank-last',
        'blank-first',
      ]),
    )
    .addOption(encodingOption())
    .option('--json', 'print one JSON value')
}
