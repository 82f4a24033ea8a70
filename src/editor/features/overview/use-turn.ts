import { useEffect, useState } from 'react'
import { flushSync } from 'react-dom'

/** From the frame's start, so that it includes the scroll's own work. Styling and painting take the rest. */
const MILLISECONDS_PER_FRAME = 5
/** Enough to keep up with a wheel, so that a slow computer drops frames rather than show a blank sheet. */
const LEAST_PER_FRAME = 3

const waiting = new Set<(isDue: boolean) => void>()
let isScheduled = false

function giveTurns(frameStart: number): void {
  const end = frameStart + MILLISECONDS_PER_FRAME
  let count = 0
  for (const setDue of waiting) {
    waiting.delete(setDue)
    flushSync(() => setDue(true))
    if (++count >= LEAST_PER_FRAME && performance.now() > end) break
  }
  isScheduled = waiting.size > 0
  if (isScheduled) requestAnimationFrame(giveTurns)
}

/**
 * Whether a component may draw its costly part. A whole row of pictures takes longer than a frame, so those that appear
 * during a scroll take turns.
 */
export function useTurn(mustWait: () => boolean): boolean {
  const [isDue, setDue] = useState(() => !mustWait())
  useEffect(() => {
    if (isDue) return undefined
    waiting.add(setDue)
    if (!isScheduled) requestAnimationFrame(giveTurns)
    isScheduled = true
    return () => void waiting.delete(setDue)
  }, [isDue])
  return isDue
}
