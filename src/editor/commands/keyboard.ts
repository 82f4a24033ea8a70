import { desktop } from '@/host/client'
import { commitFields } from '@/ui/fields/typing'
import { isTextInput, matchesShortcut } from '@/ui/shortcuts'
import { pasteText } from './clipboard'
import { type Command, isEditing } from './command'
import { allCommands, runCommand } from './registry'

function isInPopup(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('.popup') !== null
}

/** Whether the focused control has its own meaning for the key. */
function belongsToControl(target: EventTarget | null, command: Command, shortcut: string): boolean {
  const isTyping = isTextInput(target)
  if (!isTyping && !(target instanceof HTMLSelectElement)) return false
  if (!/CmdOrCtrl|^F\d/.test(shortcut)) return true
  const hasJustCommitted = target instanceof HTMLElement && target.dataset.committed === 'true'
  if (hasJustCommitted && (command.id === 'undo' || command.id === 'redo')) return false
  return isTyping && command.textAction !== undefined
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return
  for (const command of allCommands()) {
    const shortcut = command.shortcuts?.find((keys) => matchesShortcut(event, keys))
    if (!shortcut || belongsToControl(event.target, command, shortcut)) continue
    // A browser hands over the clipboard without asking only in its own paste event.
    if (command.id === 'paste' && !desktop) return
    const isBlocked = isInPopup(event.target)
    if (isBlocked && !/CmdOrCtrl|^F\d/.test(shortcut)) return
    // Even when the command does not apply: in a browser, F5 would reload the page.
    event.preventDefault()
    if (!isBlocked) runCommand(command.id)
    return
  }
}

export function connectKeyboard(): void {
  window.addEventListener('keydown', onKeyDown)
  window.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain')
    // Linux also pastes on a middle click, which here pans the board.
    if (text && !desktop && !isMiddleClick && isEditing() && !isTextInput(event.target) && !isInPopup(event.target))
      void pasteText(text)
  })
  let isMiddleClick = false
  window.addEventListener('keydown', () => {
    isMiddleClick = false
  })
  // A press comes before the blur that it causes, and whatever it starts must see the typed value.
  window.addEventListener(
    'pointerdown',
    (event) => {
      isMiddleClick = event.button === 1
      if (event.target !== document.activeElement) commitFields()
    },
    true,
  )
}
