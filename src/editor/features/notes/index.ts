import type { Feature } from '@/editor/feature'

export const notesFeature: Feature = {}
