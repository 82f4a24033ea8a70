import type { Level, Pack, Project } from '@/core/project/schema'
import { awaitsJudging, mechanicUsesOf } from '@/editor/solving/mechanic-uses'
import { proofOf } from '@/editor/solving/solver-state'
import type { Column } from '@/editor/widgets/levels/columns'
import { kinds } from '@/kinds/rules'
import { MechanicCell, type Meeting } from './MechanicCell'

/** For sorting, which brings the levels that need a mechanic to the top. */
const RANKS = ['needed', 'skippable', 'unknown', 'waiting', 'present']

function usageOf(level: Level, name: string): Meeting['use'] {
  const proof = proofOf(level)
  if (!proof && kinds.get(level.kind)?.bind) return 'waiting'
  if (!proof?.mechanics?.includes(name)) return undefined
  return awaitsJudging(level) ? 'waiting' : (mechanicUsesOf(level)?.find((use) => use.name === name)?.type ?? 'present')
}

/** Goes only as far as the verdicts have got, since a level with none yet might be the first. */
function firstMeetings(project: Project, pack: Pack): Map<string, Level> {
  const firsts = new Map<string, Level>()
  for (const { levels } of project.packs.slice(0, project.packs.indexOf(pack) + 1)) {
    for (const level of levels) {
      if (level.draft || !kinds.get(level.kind)?.bind) continue
      const proof = proofOf(level)
      if (!proof) return firsts
      for (const name of proof.mechanics ?? []) if (!firsts.has(name)) firsts.set(name, level)
    }
  }
  return firsts
}

/** In the order in which the pack meets them. */
export function mechanicColumns(project: Project, pack: Pack): Column[] {
  const names = new Set(
    pack.levels.flatMap((level) => [...(proofOf(level)?.mechanics ?? []), level.teaches || []].flat()),
  )
  const firsts = names.size > 0 ? firstMeetings(project, pack) : undefined
  return [...names].map((name) => ({
    id: `mechanic ${name}`,
    group: 'Solver',
    label: name,
    figureOf: ({ level }) => RANKS.indexOf(usageOf(level, name) ?? '') + 1 || undefined,
    cellOf: ({ level }) => (
      <MechanicCell
        use={usageOf(level, name)}
        isTaught={level.teaches === name}
        isFirst={firsts?.get(name) === level}
      />
    ),
  }))
}
