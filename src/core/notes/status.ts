import { isDamaged } from '../project/damaged'
import { changeLevels, type Edit } from '../project/edits'
import { STATUSES, type Status } from './schema'

export const STATUS_LABELS: Readonly<Record<Status, string>> = { idea: 'Idea', review: 'In review', final: 'Final' }

export const statusLabel = (status: Status | undefined): string => (status ? STATUS_LABELS[status] : 'No status')

/** Sorts from no status to the most finished. */
export const statusRank = (status: Status | undefined): number => (status ? STATUSES.indexOf(status) + 1 : 0)

/** A damaged level is saved as it came, so it is left alone. */
export function setStatus(ids: readonly string[], status: Status | undefined): Edit {
  return changeLevels(ids, (level) => {
    if (level.status === status || isDamaged(level)) return level
    const { status: _, ...rest } = level
    return status ? { ...rest, status } : rest
  })
}
