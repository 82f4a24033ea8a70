import { Ban, Check, Star } from 'lucide-react'
import type { Tool } from '@/kinds/view-contract'
import type { Role } from './actions'

const KEYS = 'Arrows and Enter work too · Shift+click selects'

/** What a word can be. Each is also the tool that makes it so. */
export const ROLES: Readonly<Record<Role, Tool & { readonly id: Role }>> = {
  required: {
    id: 'required',
    label: 'Required',
    icon: Check,
    shortcut: 'R',
    hint: `Click a word to give it a slot, and again to make it a bonus word · ${KEYS}`,
  },
  bonus: {
    id: 'bonus',
    label: 'Bonus',
    icon: Star,
    shortcut: 'B',
    hint: `Click a word to accept it without a slot · ${KEYS}`,
  },
  out: {
    id: 'out',
    label: 'Left out',
    icon: Ban,
    shortcut: 'E',
    hint: `Click a word to refuse it in play, and again to make it a bonus word · ${KEYS}`,
  },
}
