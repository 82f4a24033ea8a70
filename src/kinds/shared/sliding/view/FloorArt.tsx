import { type ReactNode, useId } from 'react'
import { grown } from '@/ui/grid/svg'
import type { ShownLook } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import type { Layout } from '../layout'

interface FloorArtProps {
  readonly layout: Layout
  readonly look?: ShownLook
  /** The floor's path, if it is not the whole board. */
  readonly outline?: string
}

/** The floor's image, once in each cell. */
export function FloorArt({ layout, look, outline }: FloorArtProps): ReactNode {
  const id = useId()
  if (!look?.url) return null
  return (
    <>
      <pattern id={id} width={1} height={1} patternUnits="userSpaceOnUse">
        <SlotImage look={look} width={1} height={1} fit="stretch" />
      </pattern>
      {outline ? <path d={outline} fill={`url(#${id})`} /> : <rect {...grown(layout, 0)} fill={`url(#${id})`} />}
    </>
  )
}
