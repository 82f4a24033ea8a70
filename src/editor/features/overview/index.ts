import type { Feature } from '@/editor/feature'

export const overviewFeature: Feature = {}
