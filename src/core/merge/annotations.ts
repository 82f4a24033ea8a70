import { annotationsOf, withoutAnnotations } from '../notes/annotations'
import type { Note, Remark, Status } from '../notes/schema'
import { statusRank } from '../notes/status'
import { isDamaged } from '../project/damaged'
import type { Level, Pack } from '../project/schema'
import { type Fields, isRecord, isSameJson, ownValue } from '../text/json'
import type { Path } from './values'

type Versions<Item> = readonly [base: Item | undefined, ours: Item, theirs: Item]

/** Takes the side that changed. If both did, `both` decides. */
function changed<Value>([base, ours, theirs]: Versions<Value>, both: () => Value): Value {
  if (isSameJson(theirs, base) || isSameJson(ours, theirs)) return ours
  return isSameJson(ours, base) ? theirs : both()
}

/** Where both sides changed a field, ours is kept unless it was removed. */
function mergeFields<Value extends Fields>([base = {} as Value, ours, theirs]: Versions<Value>): Value {
  const entries = Object.keys({ ...ours, ...theirs }).map((key) => {
    const [old, mine, yours] = [base, ours, theirs].map((side) => ownValue(side, key))
    return [key, changed([old, mine, yours], () => mine ?? yours)]
  })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** Sorted, so that two people who each merge the other's edit get one text. */
function bothTexts(ours: string, theirs: string): string {
  if (ours.includes(theirs)) return ours
  return theirs.includes(ours) ? theirs : [ours, theirs].sort().join('\n\n')
}

function mergeRemark<Item extends Remark>(sides: Versions<Item>): Item {
  const [base, ours, theirs] = sides
  const text = changed([base?.text, ours.text, theirs.text], () => bothTexts(ours.text, theirs.text))
  return { ...mergeFields(sides), text }
}

const isReworded = (remark: Remark, old: Remark | undefined): boolean => remark.text !== old?.text

function saysMore(note: Note, old: Note | undefined): boolean {
  const before = new Map(old?.replies.map((reply) => [reply.id, reply]))
  return isReworded(note, old) || note.replies.some((reply) => isReworded(reply, before.get(reply.id)))
}

/** An item that one side deleted stays only if the other side `hasWritten` in it. */
function mergeList<Item extends Remark>(
  sides: Versions<Item[]>,
  mergeItem: (sides: Versions<Item>) => Item,
  hasWritten: (item: Item, old: Item | undefined) => boolean,
): Item[] {
  return changed(sides, () => {
    const [base, ours, theirs] = sides.map((side) => new Map(side?.map((item) => [item.id, item])))
    const merged = [...new Map([...sides[1], ...sides[2]].map((item) => [item.id, item]))].flatMap(([id, item]) => {
      const [old, mine, yours] = [base, ours, theirs].map((side) => side?.get(id))
      if (mine && yours) return changed([old, mine, yours], () => mergeItem([old, mine, yours]))
      return hasWritten(item, old) ? item : []
    })
    return merged.sort((left, right) => Number(left.time > right.time) - Number(left.time < right.time))
  })
}

function mergeNote(sides: Versions<Note>): Note {
  const [base, ours, theirs] = sides
  const note = mergeRemark(sides)
  const replies = mergeList([base?.replies, ours.replies, theirs.replies], mergeRemark, isReworded)
  // Whoever resolved it had not read what the other wrote meanwhile, so it stays open.
  const isUnread = [ours, theirs].some((side) => !side.resolved && saysMore(side, base))
  return { ...note, replies, resolved: note.resolved && !isUnread }
}

const mergeNotes = ([base, ours, theirs]: Versions<Level | Pack>): Note[] =>
  mergeList([base?.notes, ours.notes, theirs.notes], mergeNote, saysMore)

const lessFinished = (ours?: Status, theirs?: Status): Status | undefined =>
  statusRank(ours) < statusRank(theirs) ? ours : theirs

function sharing<Owner extends object>([base, ours, theirs]: Versions<Owner>, merged: Fields): Versions<Owner> {
  const share = (side: Owner): Owner => (isSameJson(annotationsOf(side), merged) ? side : { ...side, ...merged })
  return [base && share(base), share(ours), share(theirs)]
}

/** Merges a level's annotations and gives them to all three versions, so that the rest of the merge sees no edit. */
export function withLevelAnnotations(sides: Versions<Level>): Versions<Level> {
  const [base, ours, theirs] = sides
  // A damaged level is saved as it came, so it could not hold the other side's.
  if (isDamaged(ours) || isDamaged(theirs)) return sides
  return sharing(sides, {
    notes: mergeNotes(sides),
    status: changed([base?.status, ours.status, theirs.status], () => lessFinished(ours.status, theirs.status)),
    analytics: mergeFields([base?.analytics, ours.analytics, theirs.analytics]),
  })
}

export function withPackNotes(sides: Versions<Pack>): Versions<Pack> {
  return sharing(sides, { notes: mergeNotes(sides) })
}

export const isWholeOwner = (path: Path): boolean => path.length === 2 && (path[0] === 'levels' || path[0] === 'packs')

/** The value at a path as it counts in a conflict. */
export function workAt(path: Path, value: unknown): unknown {
  return isWholeOwner(path) && isRecord(value) ? withoutAnnotations(value) : value
}
