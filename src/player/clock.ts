import { useEffect, useState } from 'react'

const TICK_MILLISECONDS = 100

interface PlayClock {
  /** As of the last tick, for display. */
  readonly time: number
  now(): number
}

/** Milliseconds of play. It stands still while the window is hidden. */
export function usePlayClock(): PlayClock {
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
  const [time, setTime] = useState(0)
  useEffect(() => {
    watch.sync()
    document.addEventListener('visibilitychange', watch.sync)
    const timer = setInterval(() => setTime(watch.now()), TICK_MILLISECONDS)
    return () => {
      document.removeEventListener('visibilitychange', watch.sync)
      clearInterval(timer)
    }
  }, [watch])
  return { time, now: watch.now }
}

export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds)
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`
}
