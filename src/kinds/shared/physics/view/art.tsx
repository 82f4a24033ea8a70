import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import type { Box } from '@/core/grid'
import { pointIn } from '@/ui/grid/svg'
import type { ShownLook } from '@/ui/skin/looks'
import { SlotImage } from '@/ui/skin/SlotImage'
import { SlotPath } from '@/ui/skin/SlotShapes'
import { SAND } from './drawing'

/** A round thing's whole image, in the square around a circle of radius 1. */
export function Disc({ look }: { readonly look: ShownLook }): ReactNode {
  return (
    <>
      <circle r={1} fill={look.colour ?? 'transparent'} stroke="none" />
      <SlotImage look={look} x={-1} y={-1} width={2} height={2} />
    </>
  )
}

interface ArtProps {
  readonly look: ShownLook
  readonly slot: string
}

interface SkyArtProps extends ArtProps {
  readonly sky: Box
  /** The sky runs on past the window, so the image covers only what is in sight. */
  readonly isEndless?: boolean
}

export function SkyArt({ look, slot, sky, isEndless }: SkyArtProps): ReactNode {
  const ground = useRef<SVGRectElement>(null)
  const [seen, setSeen] = useState<Box>()
  useLayoutEffect(() => {
    const drawing = isEndless && ground.current?.ownerSVGElement
    if (!drawing) return undefined
    const measure = (): void => {
      const { left, right, top } = drawing.getBoundingClientRect()
      const { x, y } = pointIn(drawing, { clientX: left, clientY: top })
      const width = pointIn(drawing, { clientX: right, clientY: top }).x - x
      if (width > 0 && y < 0) setSeen({ x, y, width, height: -y })
    }
    const observer = new ResizeObserver(measure)
    observer.observe(drawing)
    measure()
    return () => observer.disconnect()
  }, [isEndless])
  return (
    <>
      <rect ref={ground} {...sky} fill={look.colour ?? 'var(--field-haze)'} data-slot={slot} />
      <SlotImage look={look} {...(seen ?? sky)} fit="cover" />
    </>
  )
}

/** The image is repeated along the ground. Deeper down is its colour, or without one, more rows of it. */
export function GroundArt({ look, slot, x, width, height }: Omit<Box, 'y'> & ArtProps): ReactNode {
  const ratio = look.image ? look.image.width / look.image.height : 1
  const depth = look.colour ? Math.min(SAND, height) : height
  return (
    <>
      <rect {...{ x, width, height }} fill={look.colour ?? 'var(--field-sand)'} data-slot={slot} />
      <SlotPath look={look} tile={{ width: SAND * ratio, height: SAND }} d={`M${x} 0h${width}v${depth}H${x}z`} />
    </>
  )
}
