import { compact } from '@/core/group'
import type { Count, MechanicUse } from '@/core/kind'
import { describeUses, usesIn } from '@/core/mechanics'
import { allLevels } from '@/core/project/lookup'
import { type Level, storedId } from '@/core/project/schema'
import { describeCount, describeProof, type Proof, verdictOf, whyUnplayable } from '@/core/proof'
import { plural } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { chosenLevel } from './levels'
import { countAll, solveAll, withMechanicUses } from './proofs'
import { loadProject, type ReadingOptions, report } from './shared'

interface LevelReport {
  readonly level: Level
  readonly proof: Proof
  readonly count?: Count
}

interface SolveOptions extends ReadingOptions {
  readonly level?: string
  readonly budget?: number
  readonly count?: boolean
}

export async function solve(file: string, options: SolveOptions): Promise<void> {
  const project = await loadProject(file, options)
  const { level: wanted, budget } = options
  const chosen = wanted === undefined ? allLevels(project) : [chosenLevel(project, wanted, file)]
  const levels = budget ? chosen.map((level) => ({ ...level, budget })) : chosen
  const proofs = await withMechanicUses(project, levels, await solveAll(project, levels, { isBrief: true }))
  const counts = options.count ? await countAll(project, levels) : []
  const results = levels.map(
    (level, index): LevelReport => ({ level, proof: proofs[index] ?? { type: 'unknown' }, count: counts[index] }),
  )
  const tally = (verdict: string): number => results.filter(({ proof }) => verdictOf(proof) === verdict).length
  const summary = `${plural(results.length, 'level')}: ${tally('solved')} solved, ${tally('unsolvable')} unsolvable, ${tally('unknown')} unknown.`
  report(options, { levels: results.map(asJson) }, [...results.map(asLine), summary])
}

function lettersOf(level: Level, proof: Proof): string | undefined {
  return proof.type === 'solved' ? kinds.get(level.kind)?.letters?.write(proof.solution) : undefined
}

function wordsOf(level: Level, proof: Proof): string | undefined {
  const kind = kinds.get(level.kind)
  if (!kind?.describeMove || proof.type !== 'solved') return undefined
  const board = kind.board.parse(level.board)
  return proof.solution.map((move, at, moves) => kind.describeMove?.(move, board, moves.slice(0, at))).join('; ')
}

function mechanicAsJson(level: Level, use: MechanicUse): object {
  const { name, type } = use
  if (type !== 'skippable') return { name, use: type }
  const { solution } = use
  return { name, use: type, moves: solution.length, solution, letters: kinds.get(level.kind)?.letters?.write(solution) }
}

function asJson({ level, proof, count }: LevelReport): object {
  return {
    id: storedId(level),
    name: level.name,
    kind: level.kind,
    verdict: verdictOf(proof),
    ...(proof.type === 'solved' && { moves: proof.moves, optimal: proof.optimal, letters: lettersOf(level, proof) }),
    ...(proof.type !== 'invalid' && { solutions: proof.insight?.solutions, answer: proof.insight?.answer }),
    ...(count && { [count.of]: count.total, countComplete: count.complete }),
    mechanics: proof.mechanicUses && usesIn(level, proof.mechanicUses).map((use) => mechanicAsJson(level, use)),
    reason: whyUnplayable(level, proof) ?? proof.insight?.explanation,
  }
}

function asLine({ level, proof, count }: LevelReport): string {
  const details = [
    describeProof(proof),
    proof.type === 'solved' && !proof.insight?.headline && (proof.optimal ? 'proven shortest' : 'not proven shortest'),
    count && describeCount(count),
  ]
  const moves = lettersOf(level, proof) ?? wordsOf(level, proof)
  const more = [
    whyUnplayable(level, proof) ?? proof.insight?.explanation,
    describeUses(usesIn(level, proof.mechanicUses ?? [])),
    moves && `Moves: ${moves}`,
  ]
  return [`${level.name}: ${compact(details).join(', ')}.`, ...compact(more)].join(' ')
}
