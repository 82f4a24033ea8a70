import type { Feature } from '@/editor/feature'
import { OverviewWorkspace } from './OverviewWorkspace'

export const overviewFeature: Feature = {
  workspaces: [{ id: 'overview', label: 'Overview', follows: 'pack', Content: OverviewWorkspace }],
}
