import { type RefObject, useEffect } from 'react'
import { isTextInput, isWithin } from '@/ui/shortcuts'

/** Sends letters to the field from anywhere on the play screen, where R would otherwise restart the level. */
export function useTypingFocus(field: RefObject<HTMLInputElement | null>, isOver: boolean): void {
  useEffect(() => {
    if (isOver) return undefined
    field.current?.focus({ preventScroll: true })
    const redirect = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey } = event
      const isTyping = /^([\p{L}\p{M}]|Dead|Process|Backspace)$/u.test(key) && !ctrlKey && !metaKey
      const isNear =
        isWithin(target, '.player, .word-wheel-play') ||
        (target === document.body && isWithin(field.current, '.player'))
      if (!isTyping || !isNear || isTextInput(target) || isWithin(target, 'select, .popup')) return
      event.stopPropagation()
      field.current?.focus({ preventScroll: true })
    }
    window.addEventListener('keydown', redirect, true)
    return () => window.removeEventListener('keydown', redirect, true)
  }, [field, isOver])
}
