import { countSeverity, fullNameOf, type Problem } from '@/core/checks/problem'
import { checkProject } from '@/core/checks/project'
import { allLevels } from '@/core/project/lookup'
import { storedId } from '@/core/project/schema'
import { isReleaseProblem, levelIdOf } from '@/core/releases/checks'
import { formatNumber, plural } from '@/core/text/words'
import { kinds as registry } from '@/kinds/rules'
import { prepareLevels, proveAll } from './proofs'
import { loadProject, type ReadingOptions, report } from './shared'

const ACCEPTING =
  'If a change to a released level or gate is meant, accept it in the editor or with "puzzlewright accept".'

export async function check(file: string, options: ReadingOptions & { readonly strict?: boolean }): Promise<void> {
  const project = await loadProject(file, options)
  const levels = allLevels(project).filter((level) => !level.draft)
  // A tutorial's moves are played to check them.
  const taught = levels.filter(({ tutorial }) => tutorial.length > 0)
  const kinds = await prepareLevels(taught, project)
  const { problems, accepted } = checkProject(project, await proveAll(project, levels), kinds, { isThorough: true })
  const errors = countSeverity(problems, 'error')
  const warnings = countSeverity(problems, 'warning')
  const summary = `Checked ${plural(levels.length, 'level')}: ${plural(errors, 'error')}, ${plural(warnings, 'warning')}${accepted.length > 0 ? `, and ${formatNumber(accepted.length)} accepted as intended` : ''}.`
  report(options, { problems: problems.map(problemAsJson), accepted: accepted.map(problemAsJson) }, [
    ...problems.map(problemAsLine),
    summary,
    ...(problems.some(isReleaseProblem) ? [ACCEPTING] : []),
  ])
  if (errors > 0 || (options.strict && warnings > 0)) process.exitCode = 1
}

function lettersOf({ level, solution }: Problem): string | undefined {
  return level && solution && registry.get(level.kind)?.letters?.write(solution)
}

export function problemAsJson(problem: Problem): object {
  const { code, severity, pack, level, gameFlag, object, resource, line, column, message, solution } = problem
  return {
    code,
    severity,
    pack: pack && storedId(pack),
    level: level ? storedId(level) : levelIdOf(problem),
    gameFlag: gameFlag?.flag,
    object: object?.id,
    resource: resource && { type: resource.type, id: resource.data.id },
    language: problem.language?.tag,
    line,
    column,
    message,
    solution,
    letters: lettersOf(problem),
  }
}

export function problemAsLine(problem: Problem): string {
  const moves = problem.solution ? ` Moves: ${lettersOf(problem) ?? JSON.stringify(problem.solution)}` : ''
  return `${problem.severity} in ${fullNameOf(problem)}: ${problem.message}${moves} [${problem.code}]`
}
