// Notes, status and analytics are about a level, and no part of it. They never ship, and a merge never asks about them.
import type { Level, Pack, Project } from '../project/schema'

export const ANNOTATION_KEYS: readonly string[] = ['analytics', 'notes', 'status']

const entriesOf = (owner: object, areAnnotations: boolean): [string, unknown][] =>
  Object.entries(owner).filter(([key]) => ANNOTATION_KEYS.includes(key) === areAnnotations)

export const annotationsOf = (owner: object): Record<string, unknown> => Object.fromEntries(entriesOf(owner, true))

export const withoutAnnotations = (owner: object): Record<string, unknown> =>
  Object.fromEntries(entriesOf(owner, false))

/** A copy has not been discussed, played or approved. */
export function asNewcomer<Owner extends Level | Pack>(owner: Owner): Owner {
  const isFinal = 'status' in owner && owner.status === 'final'
  return { ...owner, notes: [], ...('kind' in owner && { analytics: {} }), ...(isFinal && { status: 'review' }) }
}

export function withNewcomers(copy: Project): Project {
  return { ...copy, packs: copy.packs.map((pack) => ({ ...asNewcomer(pack), levels: pack.levels.map(asNewcomer) })) }
}
