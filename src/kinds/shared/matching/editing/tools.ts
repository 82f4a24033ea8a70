import { Box, Droplets, Eraser, type LucideIcon, Shapes } from 'lucide-react'
import { capitalised } from '@/core/text/words'
import type { Tool } from '@/kinds/view-contract'

export const toolsFor = (noun: string, icon: LucideIcon): Tool[] => [
  {
    id: 'shape',
    label: 'Shape',
    icon: Shapes,
    shortcut: 'S',
    hint: 'Drag to cut cells out · Start on a hole to put them back · Arrow keys and Enter work too',
  },
  {
    id: 'gem',
    label: capitalised(noun),
    icon,
    shortcut: noun.charAt(0).toUpperCase(),
    hint: `Drag to fix the ${noun}s that the level opens with · 1 to 6 pick the colour · Shift frees them`,
  },
  {
    id: 'blocker',
    label: 'Blocker',
    icon: Box,
    shortcut: 'B',
    hint: 'Drag to paint blockers · Paint again for up to three layers · Shift removes them',
  },
  {
    id: 'jelly',
    label: 'Jelly',
    icon: Droplets,
    shortcut: 'J',
    hint: 'Drag to paint jelly · Paint again for a second layer · Shift removes it',
  },
  { id: 'erase', label: 'Erase', icon: Eraser, shortcut: 'E', hint: 'Drag to make cells plain again' },
]
