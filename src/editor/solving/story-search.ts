// The checks make only the ordinary effort, so that no problem waits. A harder search runs beside them, and can be stopped.
import { create } from 'zustand'
import type { CheckReply } from '@/core/checks/replica'
import { adoptFindings, type Findings } from '@/core/story/analysis'
import { messageOf } from '@/core/text/input-error'
import { notify } from '../document/notices'
import { pool } from './pool'

export const useIsSearchingStory = create<boolean>(() => false)

/** The checks' last findings, if they left a question open. */
let unsettled: Findings | undefined
/** It stays after it has ended or been stopped, so that the same search is not begun again. */
let search: { readonly of: Findings; readonly effort: number; readonly control: AbortController } | undefined
let found: Findings | undefined

export function stopStorySearch(): void {
  search?.control.abort()
  useIsSearchingStory.setState(false, true)
}

export function takeHarderFindings(): Findings | undefined {
  const findings = found
  found = undefined
  return findings
}

/** Takes what a check says of the story. `onFound` is called when there are harder findings to take. */
export function followStory(story: CheckReply['story'], effort: number, onFound: () => void): void {
  // The map and the exports analyse the story on this thread, and are spared the search.
  if (story?.findings) adoptFindings(story.findings)
  if (story) unsettled = story.isSettled ? undefined : story.findings
  if (search && search.of === unsettled && search.effort === effort) return
  stopStorySearch()
  search = undefined
  if (!unsettled || unsettled.effort >= effort) return
  const control = new AbortController()
  search = { of: unsettled, effort, control }
  useIsSearchingStory.setState(true, true)
  void pool
    .run('searchStory', { specs: unsettled.specs, effort }, { signal: control.signal })
    .then((findings) => {
      found = findings
      onFound()
    })
    .catch((error: unknown) => {
      if (!control.signal.aborted) notify(`The story's proof stopped: ${messageOf(error)}`)
    })
    .finally(() => search?.control === control && useIsSearchingStory.setState(false, true))
}
