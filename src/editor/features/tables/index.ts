import type { Feature } from '@/editor/feature'

export const tablesFeature: Feature = {}
