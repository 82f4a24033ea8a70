import { useEffect, useState } from 'react'

/** Gives the milliseconds of play. It stands still while the window is hidden. */
export function usePlayClock(): () => number {
  const [watch] = useState(() => {
    let banked = 0
    let since: number | undefined
    const now = (): number => Math.round(banked + (since === undefined ? 0 : performance.now() - since))
    const sync = (): void => {
      banked = now()
      since = document.hidden ? undefined : performance.now()
    }
    return { now, sync }
  })
  useEffect(() => {
    watch.sync()
    document.addEventListener('visibilitychange', watch.sync)
    return () => document.removeEventListener('visibilitychange', watch.sync)
  }, [watch])
  return watch.now
}

export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds)
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`
}
