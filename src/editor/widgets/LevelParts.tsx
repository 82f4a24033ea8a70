import type { ReactNode } from 'react'
import type { Level, Pack } from '@/core/project/schema'
import { features } from '../feature'

interface LevelPartsProps {
  readonly part: 'LevelBadge' | 'LevelNotice' | 'BoardOverlay'
  readonly level: Level
}

/** What the features add to a level at one place. */
export function LevelParts({ part, level }: LevelPartsProps): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the list of features never changes
  return features().map(({ [part]: Part }, index) => Part && <Part key={index} level={level} />)
}

export function PackBadges({ pack }: { readonly pack: Pack }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the list of features never changes
  return features().map(({ PackBadge }, index) => PackBadge && <PackBadge key={index} pack={pack} />)
}
