import type { Project } from '../project/schema'
import { isReordered, namesAfterEdit } from './follow'
import { renameLevels } from './rename'
import { type Follower, followersIn } from './series'

type Merge = (base: Project, ours: Project, theirs: Project) => Project

const isAlike = ({ series }: Follower, other: Follower | undefined): other is Follower =>
  other?.series.shape === series.shape && other.series.width === series.width

/** Gives the levels of one version the numbers that they have on the leading side, or else in the base. */
function withSharedNumbers(version: Project, base: Project, lead: Project): Project {
  const names = new Map<string, string>()
  const hasMoved = isReordered(base.packs, version.packs)
  for (const [id, own] of followersIn(version.packs)) {
    const [old, leading] = [followersIn(base.packs).get(id), followersIn(lead.packs).get(id)]
    // With no change of order, another number was somebody's choice.
    if (!isAlike(own, old) || (!hasMoved && own.member.value !== old.member.value)) continue
    const { stem, digits } = (isAlike(own, leading) ? leading : old).member
    names.set(id, stem + digits + own.member.tail)
  }
  return renameLevels(names)(version)
}

/**
 * A number that followed the order is nobody's edit, so it must not conflict. All three versions get the numbers of one
 * side that reordered, and the merged order is then numbered as if that side had made it.
 */
export function mergeNumbered(base: Project, ours: Project, theirs: Project, merge: Merge): Project {
  const lead = [ours, theirs].find(({ packs }) => isReordered(base.packs, packs))
  if (!lead || ours === base || theirs === base) return merge(base, ours, theirs)
  const shared = (version: Project): Project => (version === lead ? lead : withSharedNumbers(version, base, lead))
  const merged = merge(shared(base), shared(ours), shared(theirs))
  return renameLevels(namesAfterEdit(lead, merged))(merged)
}
