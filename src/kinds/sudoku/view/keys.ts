import type { KeyboardEvent } from 'react'
import { digitOf } from '@/ui/device/keys'

/** The digit that a key enters, with 0 for the keys that erase. */
export function typedDigit(event: KeyboardEvent): number | undefined {
  const typed = event.key === 'Delete' || event.key === 'Backspace' ? '0' : digitOf(event)
  return typed === undefined ? undefined : Number(typed)
}

/** Shift makes a pencil mark, except on a layout that needs it to type the digit at all. */
export function asksForPencil({ shiftKey, key }: KeyboardEvent): boolean {
  return shiftKey && !/^\d$/.test(key)
}
