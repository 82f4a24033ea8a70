import type { ShownLook } from '@/ui/skin/looks'
import type { Colour } from '../board'

/** Each colour's sign, so that nobody has to tell the colours apart. They are 0.4 across, about the origin. */
export const SIGNS: Readonly<Record<Colour, string>> = {
  red: 'M0 .19-.17.01A.105.105 0 1 1 0-.11.105.105 0 1 1 .17.01Z',
  blue: 'M-.18 0a.18.18 0 1 0 .36 0 .18.18 0 1 0-.36 0',
  yellow: 'M0-.21.06-.07.21-.06.1.04.13.19 0 .11-.13.19-.1.04-.21-.06-.06-.07Z',
  green: 'M0-.19.2.16H-.2Z',
  purple: 'M0-.21.19 0 0 .21-.19 0Z',
  orange: 'M-.16-.16h.32v.32h-.32Z',
  pink: 'M-.06-.19h.12v.13h.13v.12H.06v.13h-.12V.06h-.13v-.12h.13Z',
  teal: 'M.04-.19A.19.19 0 1 0 .19.06.15.15 0 0 1 .04-.19Z',
}

export const fillOf = (colour: Colour, look?: ShownLook): string => look?.colour ?? `var(--jam-${colour})`

/** For a sign on that fill. */
export function inkOf(colour: Colour, look?: ShownLook): string {
  return look?.ink ?? (['yellow', 'pink', 'teal'].includes(colour) ? 'var(--ink)' : 'var(--chalk)')
}
