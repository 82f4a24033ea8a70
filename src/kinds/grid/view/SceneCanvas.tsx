import { clsx } from 'clsx'
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react'
import { clamp } from '@/core/grid'
import { memoize } from '@/core/memo'
import type { Game } from '../language/game'
import type { Scene, Stack } from '../scene'
import { spritePixelsOf, type Tile } from '../sprite-pixels'
import styles from './scene.module.css'
import { useSkinned } from './skinned'
import { artPixelsOf, atlasOf } from './tiles'

/** Phones refuse a larger canvas. */
const MOST_CANVAS_PIXELS = 4096
const ICON_PIXELS = 64

interface SceneCanvasProps {
  readonly game: Game
  readonly scene: Scene
  /** Numbers of layers to leave out. */
  readonly hiddenLayers?: ReadonlySet<number>
  /** The canvas's pixels across a cell. Without it they are the sprites' own, and CSS enlarges them. */
  readonly cellPixels?: number
  /** About how many of the screen's pixels a cell covers. Images that hold more are painted at this size. */
  readonly shownPixels?: number
  readonly className?: string
  readonly style?: CSSProperties
}

/** Paints each row from its first changed cell to its last. */
function repaint(canvas: HTMLCanvasElement, tiles: readonly Tile[], painted: readonly Tile[], width: number): void {
  const context = canvas.getContext('2d')
  const pixels = canvas.width / width
  for (let start = 0; start < tiles.length; start += width) {
    let [first, end] = [start, start + width]
    while (first < end && tiles[first] === painted[first]) first++
    while (first < end && tiles[end - 1] === painted[end - 1]) end--
    if (first === end) continue
    const strip = new ImageData((end - first) * pixels, pixels)
    const target = new Uint32Array(strip.data.buffer)
    for (const [column, tile] of tiles.slice(first, end).entries())
      for (let y = 0, from = 0; y < pixels; y++)
        for (let x = 0, to = y * strip.width + column * pixels; x < pixels; x++) target[to++] = tile[from++] ?? 0
    context?.putImageData(strip, (first - start) * pixels, (start / width) * pixels)
  }
}

/**
 * Draws a scene, and then only the cells that change. It fills its parent, so give that the scene's shape: in an SVG in
 * cell units, a `foreignObject` of the scene's size. Where nothing is drawn, the game's background colour shows.
 */
export function SceneCanvas(props: SceneCanvasProps): ReactNode {
  const { scene, hiddenLayers, cellPixels, shownPixels = ICON_PIXELS, className, style } = props
  const game = useSkinned(props.game)
  const artPixels = artPixelsOf(game)
  const ownPixels = artPixels ? Math.min(artPixels, shownPixels) : spritePixelsOf(game)
  const { width, height } = scene
  const pixels = clamp(cellPixels ?? ownPixels, 1, Math.floor(MOST_CANVAS_PIXELS / Math.max(width, height)))
  const canvas = useRef<HTMLCanvasElement>(null)
  const painted = useRef<{ readonly size: string; readonly tiles: readonly Tile[] }>(undefined)
  useLayoutEffect(() => {
    const atlas = atlasOf(game, pixels)
    const isShown = (object: number): boolean => !hiddenLayers?.has(game.objects[object]?.layer ?? 0)
    const tiles = scene.stacks.map(hiddenLayers?.size ? memoize((stack: Stack) => atlas(stack.filter(isShown))) : atlas)
    // A canvas is wiped when its size changes.
    const size = String([scene.width, scene.height, pixels])
    const known = painted.current?.size === size ? painted.current.tiles : []
    if (canvas.current) repaint(canvas.current, tiles, known, scene.width)
    painted.current = { size, tiles }
  }, [game, scene, hiddenLayers, pixels])
  return (
    <canvas
      ref={canvas}
      className={clsx(styles.scene, pixels < (artPixels ?? 0) && styles.smooth, className)}
      style={{ background: game.prelude.backgroundColour, ...style }}
      width={width * pixels}
      height={height * pixels}
    />
  )
}
