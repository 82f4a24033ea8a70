import type { Feature } from '@/editor/feature'

export const releasesFeature: Feature = {}
