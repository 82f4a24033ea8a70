import { useEffect, useState } from 'react'
import { flushSync } from 'react-dom'

/** Styling and painting what is rendered take about three times as long again. */
const MILLISECONDS_PER_FRAME = 2

const waiting = new Set<(isDue: boolean) => void>()
let isScheduled = false

function giveTurns(): void {
  const end = performance.now() + MILLISECONDS_PER_FRAME
  for (const setDue of waiting) {
    waiting.delete(setDue)
    flushSync(() => setDue(true))
    if (performance.now() > end) break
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
