import { blocksEditViews } from './blocks/editing/views'
import { blocksPlayViews } from './blocks/view/views'
import type { KindViews } from './view-contract'

/** The registry of views, by the kind's id. */
export const kindViews: ReadonlyMap<string, KindViews> = new Map<string, KindViews>([
  ['blocks', { ...blocksPlayViews, ...blocksEditViews }],
])
