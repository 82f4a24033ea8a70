/** The commands for a right click on a level or a pack. */
export const CONTEXT_MENU = [
  ['new-level', 'new-pack'],
  ['rename', 'rename-many', 'duplicate', 'draft'],
  ['note', 'status-idea', 'status-review', 'status-final', 'status-none'],
  ['cut', 'copy', 'paste'],
  ['move-up', 'move-down'],
  ['delete'],
]
