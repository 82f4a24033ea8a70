import { type Level, type Pack, type Project, storedId } from '../project/schema'
import { checkGates } from './gates'
import { checkLevel } from './level'
import { type Finding, type Problem, type ProofOf, problemAt } from './problem'

/** Every problem, in file order. */
export function checkProject(project: Project, proofOf: ProofOf): Problem[] {
  const gates = checkGates(project, proofOf)
  const packIds = new Map<string, Pack>()
  const levelIds = new Map<string, Level>()
  const boards = new Map<string, Level>()
  const problems: Problem[] = []
  for (const pack of project.packs) {
    for (const finding of [repeatedId(packIds, pack), gates.get(pack)]) {
      if (finding) problems.push(problemAt(finding, pack))
    }
    for (const level of pack.levels) {
      if (level.draft) continue
      const proof = proofOf(level)
      const findings = [
        repeatedId(levelIds, level),
        ...(proof ? checkLevel(level, proof) : []),
        repeatedBoard(boards, level, proof?.canonical),
      ]
      for (const finding of findings) if (finding) problems.push(problemAt(finding, pack, level))
    }
  }
  return problems
}

function repeatedId<Item extends Level | Pack>(seen: Map<string, Item>, item: Item): Finding | undefined {
  const first = earlierCopy(seen, storedId(item), item)
  return (
    first && {
      code: 'duplicate-id',
      message: `"${first.name}" also has the id "${storedId(item)}". Give this one a new id.`,
    }
  )
}

function repeatedBoard(seen: Map<string, Level>, level: Level, canonical: string | undefined): Finding | undefined {
  const first = canonical === undefined ? undefined : earlierCopy(seen, canonical, level)
  return (
    first && {
      code: 'duplicate-level',
      message: `This is the same puzzle as "${first.name}", perhaps rotated or mirrored. Change or delete one of them.`,
    }
  )
}

function earlierCopy<Item>(seen: Map<string, Item>, key: string, item: Item): Item | undefined {
  const first = seen.get(key)
  if (!first) seen.set(key, item)
  return first
}
