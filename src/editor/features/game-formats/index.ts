import type { Feature } from '@/editor/feature'

export const gameFormatsFeature: Feature = {}
