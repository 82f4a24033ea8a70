import type { Cell, Size } from '../grid'
import { memoize } from '../memo'
import { findLevel } from '../project/lookup'
import type { Level, Project } from '../project/schema'
import type { Look } from './schema'

/** Looks by slot key. */
export type Skin = Readonly<Record<string, Look>>

/** A thing of a kind that a designer can give a look. */
export interface Slot {
  /** Starts with the kind's id, or `device`, and a slash. It is also the sprite key in exports. */
  readonly key: string
  /** What designers call it. */
  readonly label: string
  /** The fields of a look that its views honour. With `border`, an image can be stretched in nine slices. */
  readonly takes: readonly (keyof Look)[]
  /** While it has no look, it takes that of the first of these slots that has one. */
  readonly fallbacks?: readonly string[]
  /** The board has none, but the editor offers it, or others fall back on it. */
  readonly isSpare?: boolean
  /** It is the rules' bookkeeping, which no player sees, so the editor lists it only if it has a look. */
  readonly isUnlisted?: boolean
  /** The proportions of its preview, if it is not square. */
  readonly size?: Size
  /** The cells of that size that its preview is cut to, for an odd shape. */
  readonly cells?: readonly Cell[]
  /** The ids of the board's things that it draws, where an engine could not tell them from the key. */
  readonly parts?: readonly string[]
}

export const NO_SKIN: Skin = {}

export const isBare = (skin: Skin): boolean => Object.keys(skin).length === 0

const overlay = memoize((under: Skin) => memoize((over: Skin): Skin => ({ ...under, ...over })))

/** Lays skins over each other, the nearest last. A slot's look is taken whole. Equal arguments give the same object. */
export function cascade(...skins: readonly (Skin | undefined)[]): Skin {
  return skins.reduce<Skin>((under, over = NO_SKIN) => {
    if (isBare(over)) return under
    return under === NO_SKIN ? over : overlay(under)(over)
  }, NO_SKIN)
}

/** The key whose look draws the slot, if any does. */
export function keyInForce(skin: Skin, { key, fallbacks = [] }: Pick<Slot, 'key' | 'fallbacks'>): string | undefined {
  return [key, ...fallbacks].find((each) => Object.hasOwn(skin, each))
}

/** Only the looks that draw these slots. */
export function narrowSkin(skin: Skin, slots: readonly Slot[]): Skin {
  const keys = new Set(slots.filter(({ isSpare }) => !isSpare).map((slot) => keyInForce(skin, slot)))
  return Object.fromEntries(Object.entries(skin).filter(([key]) => keys.has(key)))
}

/** The looks that a level has from its pack and the project. */
export function inheritedSkin(project: Project, level: Level | undefined): Skin {
  return cascade(project.skin, findLevel(project, level?.id)?.pack.skin)
}
