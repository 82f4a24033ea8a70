import type { Place } from '../checks/problem'
import { memoizeLatest } from '../memo'
import { allLevels } from '../project/lookup'
import type { Level, Project } from '../project/schema'
import type { Outcome } from './graph'
import { claimTag, needsMetBy } from './tag-names'
import { tagKey } from './tags'

const alphabet = new Intl.Collator('en', { numeric: true })

export const hasFlags = ({ config }: Level): boolean =>
  Boolean(config.requiredFlag || config.onSolveFlag || config.onFailFlag)

export interface FlagUse {
  /** As it is first spelt. */
  readonly flag: string
  /** Includes the places that set a child flag, such as `A.B` for `A`. */
  readonly setBy: (Place & { readonly outcome: Outcome })[]
  readonly neededBy: Place[]
}

/** Every flag that the project names, drafts included, by key and in alphabetical order. */
export const flagsOf: (project: Project) => ReadonlyMap<string, FlagUse> = memoizeLatest(
  4,
  ({ gameFlags, packs }: Project) => {
    const mentions = [
      ...gameFlags.map((gameFlag) => ({
        place: { gameFlag },
        needs: gameFlag.requires,
        solve: gameFlag.flag,
        fail: '',
      })),
      ...packs.flatMap((pack) =>
        pack.levels.filter(hasFlags).map((level) => {
          const { requiredFlag, onSolveFlag: solve, onFailFlag: fail } = level.config
          return { place: { pack, level }, needs: [requiredFlag], solve, fail }
        }),
      ),
    ]
    const uses = new Map<string, FlagUse>()
    for (const flag of mentions.flatMap(({ needs, solve, fail }) => [solve, fail, ...needs])) {
      if (flag && !uses.has(tagKey(flag))) uses.set(tagKey(flag), { flag, setBy: [], neededBy: [] })
    }
    for (const mention of mentions) {
      for (const need of new Set(mention.needs.map(tagKey))) uses.get(need)?.neededBy.push(mention.place)
      for (const outcome of ['solve', 'fail'] as const) {
        for (const key of needsMetBy(mention[outcome])) uses.get(key)?.setBy.push({ ...mention.place, outcome })
      }
    }
    return new Map([...uses].sort(([left], [right]) => alphabet.compare(left, right)))
  },
)

/** The flags in use, and then the engine's other tags. */
export function flagNames(project: Project): string[] {
  const uses = flagsOf(project)
  return [...[...uses.values()].map(({ flag }) => flag), ...project.engineTags.filter((tag) => !uses.has(tagKey(tag)))]
}

export function tagsInUse(project: Project): Set<string> {
  return new Set(allLevels(project).map(({ config }) => tagKey(config.tag)))
}

/** Gives each copy that is about to join the project a tag of its own. */
export function retagger(project: Project): (level: Level) => Level {
  const taken = tagsInUse(project)
  return (level) => {
    const tag = level.config.tag && claimTag(level.config.tag, taken)
    return tag === level.config.tag ? level : { ...level, config: { ...level.config, tag } }
  }
}

/** Whether anything waits for the level to fail for good. */
export function isFailureNeeded(project: Project, { config }: Level): boolean {
  return needsMetBy(config.onFailFlag).some((key) => flagsOf(project).get(key)?.neededBy.length)
}
