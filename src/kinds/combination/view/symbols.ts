import { Crown, Eye, Flame, KeyRound, Leaf, type LucideIcon, Moon, Star, Sun } from 'lucide-react'
import { valueKey } from '../board'

const SYMBOLS: ReadonlyMap<string, LucideIcon> = new Map(
  Object.entries({ sun: Sun, moon: Moon, star: Star, flame: Flame, leaf: Leaf, eye: Eye, key: KeyRound, crown: Crown }),
)

/** The picture that is engraved above a value with this name, if it has one. */
export function symbolOf(value: string): LucideIcon | undefined {
  return SYMBOLS.get(valueKey(value))
}
