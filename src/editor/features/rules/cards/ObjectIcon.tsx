import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { memoize } from '@/core/memo'
import { withVisibleObjects } from '@/kinds/grid/editing/invisible'
import type { Game } from '@/kinds/grid/language/game'
import type { Stack } from '@/kinds/grid/scene'
import { spritePixelsOf, type Tile } from '@/kinds/grid/sprite-pixels'
import { useSkinned } from '@/kinds/grid/view/skinned'
import { artPixelsOf, atlasOf } from '@/kinds/grid/view/tiles'
import styles from './rule-picture.module.css'

const MOST_SHOWN = 4
const MOST_PIXELS = 48

/** A screen of cards shows the same few objects a hundred times, and an image is far cheaper to repeat than a canvas. */
const imageOf = memoize((tile: Tile): string => {
  const side = Math.sqrt(tile.length)
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side })
  const pixels = new ImageData(new Uint8ClampedArray(tile.buffer), side)
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0)
  return canvas.toDataURL()
})

function stacksOf({ names, objects, background }: Game, name: string): Stack[] {
  const meaning = names.get(name.toLowerCase())
  if (!meaning) return []
  const groups = meaning.type === 'any' ? meaning.objects.slice(0, MOST_SHOWN).map((each) => [each]) : [meaning.objects]
  const layerOf = (object: number): number => objects[object]?.layer ?? 0
  return groups.map((group) => [...new Set([background, ...group])].sort((a, b) => layerOf(a) - layerOf(b)))
}

/** An object on the game's background. A name made with `or` shows the first few of its objects. */
export function ObjectIcon({ game, name }: { readonly game: Game; readonly name: string }): ReactNode {
  const visible = useSkinned(withVisibleObjects(game))
  const artPixels = artPixelsOf(visible)
  const atlas = atlasOf(visible, artPixels ? Math.min(artPixels, MOST_PIXELS) : spritePixelsOf(visible))
  const stacks = stacksOf(game, name)
  const style = { background: stacks.length > 0 ? game.prelude.backgroundColour : undefined }
  return (
    <span className={clsx(styles.icon, stacks.length > 1 && styles.several)} style={style} aria-hidden>
      {stacks.length === 0 && '?'}
      {stacks.map((stack) => (
        <img key={stack.join()} src={imageOf(atlas(stack))} alt="" draggable={false} />
      ))}
    </span>
  )
}
