import { Command, CommanderError, Option } from 'commander'
import { DEALS } from '@/core/distribution/deal'
import { EXAMPLE_TIME } from '@/core/distribution/instant'
import { ENGINE_TARGETS } from '@/formats/export/engines'
import { version } from '../../package.json'
import { check } from './check'
import { distribute } from './distribute'
import { exportProject } from './export'
import { addGenerateCommand } from './generate'
import { addImportCommand, parseLanguage } from './import'
import { encodingOption } from './input'
import { levelOption, parseBudget } from './levels'
import { merge } from './merge'
import { open } from './open'
import { print } from './output'
import { FILE, readingCommand } from './reading-command'
import { addReleaseCommands } from './release'
import { replay } from './replay'
import { parseGames, parseSizes, simulateGames } from './simulate'
import { solve } from './solve'
import { addTemplateCommand } from './template'

const QUEST = 'a project or a quest.json'

const program = new Command('puzzlewright')
  .description('A level editor for puzzle games that proves levels while you draw them.')
  .version(version)
  .configureOutput({ writeOut: print })
  .exitOverride()

program
  .command('open')
  .description('start the editor')
  .argument('[file]', FILE)
  .option('--browser', 'serve the editor to a browser on this machine')
  .option('--folder <folder>', "the folder that the browser editor may use (default: the file's, or the current one)")
  .option('--allow-run', 'let the browser editor start a program, for Play in my game')
  .addOption(encodingOption())
  .option('--json', "print the browser editor's address as JSON")
  .action(open)

addImportCommand(program)

readingCommand(program, 'solve', 'solve every level, or one')
  .argument('<file>', FILE)
  .addOption(levelOption())
  .option('--budget <work>', "the work that the solver may do, in place of each level's own budget", parseBudget)
  .option('--count', 'also count all positions or solutions')
  .action(solve)

readingCommand(program, 'replay', 'play moves from the start of a level, and say how it ends')
  .argument('<file>', FILE)
  .addOption(levelOption().makeOptionMandatory())
  .requiredOption('--moves <moves>', "a JSON list in the kind's own form, or letters such as uurd where it has them")
  .action(replay)

readingCommand(program, 'check', 'report every problem; exit with 1 if any is an error')
  .argument('<file>', FILE)
  .option('--strict', 'exit with 1 on warnings too')
  .action(check)

addReleaseCommands(program)

addGenerateCommand(program)

const dealOption = (): Option =>
  new Option('--deal <deal>', "the quest app's own deal, or the balanced one (default: the project's)").choices(DEALS)

program
  .command('distribute')
  .description("deal an object's puzzles to a team or a solo player")
  .argument('<file>', QUEST)
  .requiredOption('--object <id>', 'the object')
  .option('--team <code>', "the team's code, or with no members given, the name of one of the project's teams")
  .option('--started-at <time>', `when the founder started, such as ${EXAMPLE_TIME}; without it, everyone waits`)
  .addOption(new Option('--players <ids>', 'session ids in roster order, with commas between').conflicts('roster'))
  .option('--roster <file>', 'a list of names, or CSV or JSON with sessionId and joinedAt')
  .addOption(encodingOption('a roster, or with none, a file'))
  .addOption(
    new Option('--solo <session>', "a solo player's session id").conflicts(['team', 'startedAt', 'players', 'roster']),
  )
  .addOption(new Option('--now <time>', 'the time of a solo deal (default: the present)').conflicts('team'))
  .addOption(dealOption())
  .option('--json', 'print one JSON value')
  .action(distribute)

program
  .command('simulate')
  .description('deal to many teams, and report how fair it is')
  .argument('<file>', QUEST)
  .requiredOption('--players <size>', 'the team size, or a range such as 2-8', parseSizes)
  .option('--games <count>', 'teams of each size (default: 10000, or up to 400 for the balanced deal)', parseGames)
  .addOption(dealOption())
  .option('--seed <seed>', 'the same seed gives the same teams', '1')
  .addOption(encodingOption())
  .option('--json', 'print one JSON value')
  .action(simulateGames)

readingCommand(program, 'export', 'write the project for another program')
  .argument('<file>', FILE)
  .addOption(
    new Option('--to <target>', 'what to write')
      .choices([...ENGINE_TARGETS, 'quest', 'web', 'texts', 'table', 'template'])
      .makeOptionMandatory(),
  )
  .requiredOption('--out <folder>', 'the folder, which is created if need be')
  .option('--template <file>', 'for template: a Liquid file, such as levels.json.liquid')
  .option('--packs <ids>', 'the packs of a web build, with commas between (default: all)')
  .addOption(
    new Option('--for <audience>', "who a web build is for; a publisher's records nothing (default: testers)").choices([
      'testers',
      'publisher',
    ]),
  )
  .option('--language <tag>', 'for texts: the language to translate into, such as fr', parseLanguage)
  .addOption(new Option('--format <format>', 'for texts: the sort of file (default: po)').choices(['po', 'csv']))
  .option('--test-cases', 'for json and unity: also write each grid solution with the board after every move')
  .option('--force', 'export in spite of errors, which never stop a quest, a web build or a PuzzleScript game')
  .option('--overwrite', "replace files that this project's export did not write")
  .action(exportProject)

addTemplateCommand(program)

program
  .command('merge')
  .description("merge two edits of a project by id, as git's merge driver; exit with 1 on a conflict")
  .argument('<base>', 'the version that both started from')
  .argument('<ours>', 'one edit, which the result replaces')
  .argument('<theirs>', 'the other edit')
  .option('--json', 'print one JSON value')
  .action(merge)

/** False if the arguments were refused, which Commander has then said. */
export async function runCommand(): Promise<boolean> {
  try {
    await program.parseAsync()
    return true
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0
    throw error
  }
}
