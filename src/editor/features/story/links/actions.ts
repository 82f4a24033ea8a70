import { canFailForGood } from '@/core/play/stakes'
import { combineEdits, type Edit, reachingCopies, updateConfig } from '@/core/project/edits'
import { findLevel } from '@/core/project/lookup'
import { renameFlag } from '@/core/story/flag-edits'
import {
  addFind,
  type FindType,
  flagForFind,
  isClue,
  link,
  nameOfEnd,
  type Start,
  setExplains,
  setMode,
  stakesToFail,
  startOf,
  unlink,
  updateBox,
  whyNotLink,
} from '@/core/story/links'
import { FLAG_FIELD } from '@/core/story/made-flags'
import type { End, Mode } from '@/core/story/needs'
import { tagKey } from '@/core/story/tags'
import { capitalised, numberedName, plural } from '@/core/text/words'
import { ask } from '@/editor/document/dialogs'
import { currentPlace, edit, projectOf } from '@/editor/document/document'
import { focusField } from '@/editor/document/focus'
import { announceLoss, notify } from '@/editor/document/notices'
import { showPlace } from '@/editor/feature'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import { showFlag, useStoryView } from '../state'

const quoted = (end: End): string => `"${nameOfEnd(projectOf(), end)}"`

export function showEnd({ type, id }: End): void {
  if (type === 'flag') showFlag(id)
  else {
    useStoryView.setState({ openFlag: undefined })
    showPlace(findLevel(projectOf(), id) ?? {})
  }
}

/** What must change before a link can start here. Undefined if the designer declines. */
async function preparation(from: Start): Promise<Edit | undefined> {
  const level = from.outcome === 'fail' ? findLevel(projectOf(), from.id)?.level : undefined
  const kind = level && kinds.get(level.kind)
  if (!level || canFailForGood(level, kind)) return combineEdits()
  const stakes = stakesToFail(level, kind)
  const limit = stakes.timeLimit ? ` of ${plural(stakes.timeLimit / 60, 'minute')} each` : ''
  const answer = await ask({
    title: `"${level.name}" cannot fail for good`,
    message: `A player can try it for ever, so this link would never be taken. Give it ${plural(stakes.maxAttempts ?? 0, 'attempt')}${limit}? You can change that in its settings.`,
    answers: ['Cancel', 'Let it fail'],
  })
  return answer === 'Let it fail' ? updateConfig([level.id], () => stakes) : undefined
}

/** Makes the edit, and says so if it had to change a flag that was typed. */
function editFrom(from: Start | undefined, label: string, change: Edit): void {
  const flagNow = (): string | undefined =>
    from?.type === 'level' ? findLevel(projectOf(), from.id)?.level.config[FLAG_FIELD[from.outcome]] : undefined
  const old = flagNow()
  edit(label, change)
  if (from && old && old !== flagNow())
    announceLoss(`Others set ${old} too, so ${quoted(from)} now sets ${flagNow()}, which counts as ${old}`)
}

export async function makeLink(from: Start, to: End, mode?: Mode): Promise<void> {
  const refusal = whyNotLink(projectOf(), from, to, mode)
  if (refusal) return notify(refusal)
  const prepare = await preparation(from)
  if (!prepare) return
  if (isClue(projectOf(), from)) edit(`Tie ${quoted(from)} to ${quoted(to)}`, setExplains(from.id, to.id, true))
  else editFrom(from, `Link ${quoted(from)} to ${quoted(to)}`, combineEdits(prepare, link(from, to, mode)))
}

export function removeLink(flag: string, to: End): void {
  edit(`Unlink ${quoted(startOf(projectOf(), flag))} from ${quoted(to)}`, unlink(flag, to))
}

export function untie(clue: End, level: End): void {
  edit(`Untie ${quoted(clue)} from ${quoted(level)}`, setExplains(clue.id, level.id, false))
}

export function changeMode(to: End, mode: Mode): void {
  edit(`Let ${quoted(to)} need ${mode} of its links`, setMode(to, mode))
}

/** Adds an item or a clue behind whatever reveals it. */
export async function newFind(type: FindType, from: Start | undefined): Promise<void> {
  if (from && isClue(projectOf(), from)) return notify('A clue opens nothing. Link it to the level that it explains')
  const prepare = from ? await preparation(from) : combineEdits()
  if (!prepare) return
  const names = projectOf().gameFlags.flatMap(({ box }) => (box?.type === type && box.name) || [])
  const name = numberedName(capitalised(type), [...new Set(names)])
  const flag = flagForFind(projectOf(), type, name, randomId())
  useStoryView.setState({ anchor: from })
  editFrom(from, `Add the ${type} "${name}"`, combineEdits(prepare, addFind(flag, { type, name }, from)))
  showFlag(flag)
  focusField(`section[aria-label=${capitalised(type)}] input`)
}

/** Its first real name also names its flag. After that the flag stays, as a game's code may use it. */
export function renameFind(flag: string, type: FindType, name: string): void {
  const isUnnamed = /^(Item|Clue)[._]\1\d+_[a-z0-9]{5}$/.test(flag)
  const next = isUnnamed ? flagForFind(projectOf(), type, name, flag) : flag
  const rename = isUnnamed ? renameFlag(flag, next) : combineEdits()
  edit(`Rename the ${type} to "${name}"`, reachingCopies(combineEdits(updateBox(flag, { name }), rename), rename))
  if (useStoryView.getState().openFlag === tagKey(flag)) useStoryView.setState({ openFlag: tagKey(next) })
}

export function newFindBehindSelection(type: FindType): Promise<void> {
  const level = currentPlace()?.level
  return newFind(type, level && { type: 'level', id: level.id, outcome: 'solve' })
}
