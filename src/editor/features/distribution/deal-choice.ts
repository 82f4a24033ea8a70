import type { DealName } from '@/core/distribution/deal'
import { updateSettings } from '@/core/project/edits'
import { edit } from '@/editor/document/document'

export const DEAL_LABELS: Record<DealName, string> = { app: "The app's deal", balanced: 'The balanced deal' }

export const NOT_IN_THE_APP =
  'The quest app cannot work out the balanced deal. Hand it out on paper, or export it as stored assignments.'

export const switchLabel = (deal: DealName): string => `Use ${DEAL_LABELS[deal].toLowerCase()}`

export function switchDeal(deal: DealName): void {
  edit(switchLabel(deal), updateSettings({ deal }))
}
