import { dropLinks, linksToTimeline, replaceObject, withoutPuzzle } from '../distribution/objects'
import { addInFlagOrder, type Reordering, reorderByFlags } from '../distribution/timeline-order'
import { locksAtOnce } from '../play/stakes'
import { type Edit, updateConfig, updateLevels, updatePacks, updateSettings } from '../project/edits'
import { setProperty } from '../project/properties'
import { type Config, type Level, MAX_BUDGET, MAX_STORY_EFFORT, type Project } from '../project/schema'
import { addGameFlag, describeRename, removeGameFlag, renameFlag, updateGameFlag } from '../story/flag-edits'
import { flagsOf, isFailureNeeded, tagsInUse } from '../story/flags'
import { claimTag, repairTag } from '../story/tag-names'
import { tagKey } from '../story/tags'
import { plural } from '../text/words'
import { isMoveLimitTooLow } from './level'
import type { Problem } from './problem'

const HARDER = 4

export interface Fix {
  readonly label: string
  readonly change: Edit
  /** What it changes besides what its label says. */
  describeLoss?(): string | undefined
}

/** The larger budget is stored in the level, so that every machine and the command line reach the same verdict. */
export function tryHarderFix({ id, budget }: Level): Fix | undefined {
  const change = updateLevels([id], { budget: Math.min(budget * HARDER, MAX_BUDGET) })
  return budget < MAX_BUDGET ? { label: 'Let the solver try harder', change } : undefined
}

/** Stored in the project, for the same reason. */
export function proveStoryHarderFix({ settings: { storyEffort } }: Project): Fix | undefined {
  const change = updateSettings({ storyEffort: Math.min(storyEffort * HARDER, MAX_STORY_EFFORT) })
  return storyEffort < MAX_STORY_EFFORT ? { label: 'Try harder', change } : undefined
}

/** The obvious ways to mend a problem, the likeliest first. */
export function fixesFor(problem: Problem, project: Project): Fix[] {
  const { code, level, subject, amount } = problem
  if (code === 'flag-never-set' && subject) return fixUnsetFlag(subject, project)
  const fix = onlyFix(problem, project)
  const fixes = fix ? [fix] : []
  if (code !== 'unproven' || !level || amount === undefined) return fixes
  return [isMoveLimitTooLow(level, amount) ? raiseMoveLimit(level, amount) : automatePar(level), ...fixes]
}

const raiseMoveLimit = ({ id }: Level, maxMoves: number | undefined): Fix => ({
  label: `Raise the move limit to ${maxMoves}`,
  change: updateLevels([id], { maxMoves }),
})

const automatePar = ({ id }: Level): Fix => ({
  label: 'Make par automatic',
  change: updateLevels([id], { parMoves: 'auto' }),
})

function onlyFix(problem: Problem, project: Project): Fix | undefined {
  const { code, pack, level, object, subject, amount } = problem
  if (code === 'invalid-tag' && subject !== undefined) return fixTag(subject, problem, project)
  if (code === 'progress-unknown') return proveStoryHarderFix(project)
  if (level) return fixLevel(level, problem, project)
  if (code === 'timeline-order') {
    const reorder = (each: Project): Reordering => reorderByFlags(each, (_, id) => id === subject)
    return reordering('Put what it needs first', project, reorder)
  }
  if (object && subject)
    return { label: 'Take it off the object', change: replaceObject(object, withoutPuzzle(object, subject)) }
  if (!pack || amount === undefined) return undefined
  if (code === 'released-gate-raised' && amount === 0)
    return { label: 'Open it from the start', change: updatePacks([pack.id], { locked: false }) }
  return { label: `Open it at ${plural(amount, 'star')}`, change: updatePacks([pack.id], { starsToUnlock: amount }) }
}

function reordering(label: string, project: Project, reorder: (project: Project) => Reordering): Fix {
  return { label, change: (each) => reorder(each).project, describeLoss: () => reorder(project).note }
}

const configure = ({ id }: Level, label: string, fields: Partial<Config>): Fix => ({
  label,
  change: updateConfig([id], () => fields),
})

function fixLevel(level: Level, { code, subject, amount }: Problem, project: Project): Fix | undefined {
  switch (code) {
    case 'move-limit-too-low':
      return raiseMoveLimit(level, amount)
    case 'time-limit-tight':
    case 'time-limit-too-low':
      return configure(level, 'Remove the time limit', { timeLimit: 0 })
    case 'par-unreachable':
      return automatePar(level)
    case 'no-par':
    case 'unproven':
      return subject ? undefined : tryHarderFix(level)
    case 'mechanic-unproven':
      return tryHarderFix(level)
    case 'unknown-mechanic':
      return { label: `Stop teaching ${subject}`, change: updateLevels([level.id], { teaches: '' }) }
    case 'duplicate-tag': {
      const tag = claimTag(subject ?? '', tagsInUse(project).add(tagKey(subject ?? '')))
      return configure(level, `Change the tag to ${tag}`, { tag })
    }
    case 'flag-cycle':
      return subject ? configure(level, `Stop requiring ${subject}`, { requiredFlag: '' }) : undefined
    case 'soft-lock': {
      const { penalty } = level.config
      // With unlimited attempts the fail flag is never set, so this fix is not offered if something needs that flag.
      if (isFailureNeeded(project, level)) return undefined
      const label = locksAtOnce(level.config) ? 'Never lock it' : 'Allow unlimited attempts'
      return configure(level, label, {
        maxAttempts: 0,
        resettable: true,
        penalty: penalty === 'LockPermanent' ? 'None' : penalty,
      })
    }
    case 'dangling-link':
      return { label: 'Remove the link', change: dropLinks([level], subject ?? '') }
    case 'legacy-link': {
      const object = project.objects.find(({ id }) => id === subject)
      const reorder = object && ((each: Project) => addInFlagOrder(each, linksToTimeline(object, [level])))
      return reorder && reordering('Put it on the timeline', project, reorder)
    }
    case 'invalid-property':
      return { label: 'Use the default', change: setProperty([level.id], subject ?? '', undefined) }
    default:
      return undefined
  }
}

function renaming(label: string, project: Project, from: string, to: string): Fix {
  return { label, change: renameFlag(from, to), describeLoss: () => describeRename(project, from, to) }
}

function fixTag(tag: string, { level, gameFlag }: Problem, project: Project): Fix | undefined {
  const repaired = repairTag(tag)
  if (level?.config.tag === tag)
    return configure(level, repaired ? `Change the tag to ${repaired}` : 'Remove the tag', { tag: repaired })
  if (repaired) return renaming(`Rename it to ${repaired}`, project, tag, repaired)
  if (gameFlag?.flag === tag) return { label: 'Remove the game flag', change: removeGameFlag(tag) }
  if (!gameFlag) return undefined
  const requires = gameFlag.requires.filter((need) => need !== tag)
  return { label: 'Remove the prerequisite', change: updateGameFlag(gameFlag, { requires }) }
}

function fixUnsetFlag(flag: string, project: Project): Fix[] {
  const uses = flagsOf(project)
  if (uses.get(tagKey(flag))?.setBy.length) return []
  const near = [...uses].filter(([key, { setBy }]) => setBy.length > 0 && isTypoOf(tagKey(flag), key))
  const meant = near.length === 1 ? near[0]?.[1].flag : undefined
  return [
    ...(meant ? [renaming(`Rename it to ${meant} everywhere`, project, flag, meant)] : []),
    { label: 'Make it a game flag', change: addGameFlag(flag) },
  ]
}

/**
 * Whether `typed` is `meant` with one letter added, dropped or changed, or two swapped. A difference in a digit or in a
 * part's last letter is taken as deliberate, as in `RoomA` and `RoomB`.
 */
function isTypoOf(typed: string, meant: string): boolean {
  let start = 0
  while (start < typed.length && typed[start] === meant[start]) start++
  const [left, right] = [typed.slice(start), meant.slice(start)]
  const isMidWord = (rest: string): boolean => /^\D[^.]/.test(rest)
  if (left.slice(1) === right.slice(1)) return isMidWord(left) && isMidWord(right)
  if (left.slice(1) === right || left === right.slice(1)) return isMidWord(left.length > right.length ? left : right)
  return isMidWord(left) && left[0] === right[1] && left[1] === right[0] && left.slice(2) === right.slice(2)
}
