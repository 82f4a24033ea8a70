import { create } from 'zustand'
import type { Project } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { isDryRun } from '@/ui/fields/typing'
import { announceRenumbering, projectOf, useDocument } from './document'

export interface Notice {
  readonly message: string
  /** Undo is offered only while this is still the current project, so that it never undoes a later edit. */
  readonly undoableAt?: Project
}

export const useNotice = create<{ readonly notice?: Notice }>(() => ({}))

export function useShownNotice(): Notice | undefined {
  const notice = useNotice((state) => state.notice)
  return useDocument((state) => (!notice?.undoableAt || notice.undoableAt === projectOf(state) ? notice : undefined))
}

/** Kept until the action ends, so that the action's own notice includes it. */
let renumbering: string | undefined

announceRenumbering((count) => {
  const message = `Renumbered ${plural(count, 'level')} to follow the order`
  renumbering = undefined
  announceLoss(message)
  renumbering = message
  queueMicrotask(() => {
    renumbering = undefined
  })
})

const withRenumbering = (message: string): string =>
  renumbering ? `${message.replace(/\.$/, '')}. ${renumbering}` : message

export function notify(message: string): void {
  if (!isDryRun()) useNotice.setState({ notice: { message: withRenumbering(message) } })
}

/** Call it just after the edit. */
export function announceLoss(message: string): void {
  if (!isDryRun()) useNotice.setState({ notice: { message: withRenumbering(message), undoableAt: projectOf() } })
}
