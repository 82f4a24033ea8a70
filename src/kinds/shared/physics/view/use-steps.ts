import { useEffect, useEffectEvent } from 'react'
import { STEPS_A_SECOND } from '../body'

/** Counts the physics' steps in real time while there is a subject, and starts again for a new one. */
export function useSteps(subject: unknown, onFrame: (reached: number, gained: number) => void): void {
  const report = useEffectEvent(onFrame)
  useEffect(() => {
    if (subject === undefined) return undefined
    let began: number | undefined
    let before = 0
    let request = requestAnimationFrame(function advance(now): void {
      request = requestAnimationFrame(advance)
      began ??= now
      const reached = Math.round(((now - began) * STEPS_A_SECOND) / 1000)
      report(reached, reached - before)
      before = reached
    })
    return () => cancelAnimationFrame(request)
  }, [subject])
}
