import { projectStore } from '@/editor/document/stores'

interface DistributionView {
  readonly page: 'objects' | 'route' | 'game' | 'many'
  /** An object to scroll to. It is wrapped, so that asking for the same one again is a change. */
  readonly objectInFocus?: { readonly index: number; readonly field?: 'coordinates' }
}

export const useDistributionView = projectStore<DistributionView>({ page: 'objects' })
