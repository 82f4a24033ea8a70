import type { Size } from '@/core/grid'
import { usableTag } from '@/core/messages/tags'
import type { Paper } from '@/host/paper-contract'

/** In millimetres. */
export const PAPERS: Readonly<Record<Paper, Size>> = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
}
/** The bottom one holds the page's number. */
export const MARGINS = { top: 14, side: 16, bottom: 21 }
export const PIXELS_TO_A_MILLIMETRE = 96 / 25.4

const LETTER_REGIONS = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE']

export function usualPaper(locale: string): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(usableTag(locale)).maximize().region ?? '') ? 'Letter' : 'A4'
}

/** What the margins leave, in pixels. */
export function roomOn(paper: Paper): Size {
  const { width, height } = PAPERS[paper]
  return {
    width: (width - 2 * MARGINS.side) * PIXELS_TO_A_MILLIMETRE,
    height: (height - MARGINS.top - MARGINS.bottom) * PIXELS_TO_A_MILLIMETRE,
  }
}
