import { type CSSProperties, memo, type ReactNode, type Ref, useMemo } from 'react'
import { type Box, type Cell, cellKey, isInside, minus } from '@/core/grid'
import { squareIn } from '@/ui/grid/svg'
import type { Level, Slide } from '../play'
import { partCells } from '../pointing'
import { spritePixelsOf } from '../sprite-pixels'
import type { Camera } from './camera'
import type { Shot } from './frames'
import styles from './play.module.css'
import { SceneCanvas } from './SceneCanvas'
import { SlotMarks } from './SlotMarks'
import { Sprite } from './Sprite'

/** More cells than this in view are too small to point at. */
const MOST_PARTS = 4000

interface ViewportProps {
  readonly level: Level
  readonly shot: Shot
  /** Changes with each frame, so that its slides start afresh. */
  readonly frameKey: string
  readonly milliseconds: number
  readonly camera: Camera
  readonly player?: Cell
  readonly cursor?: Cell
  readonly svg: Ref<SVGSVGElement>
}

/** The part of the board that the camera sees, under an SVG in cell units that marks its parts. */
export function Viewport({
  level,
  shot,
  frameKey,
  milliseconds,
  camera,
  player,
  cursor,
  svg,
}: ViewportProps): ReactNode {
  const { game } = level
  const { view, pixels } = camera
  const cellPixels = pixels % spritePixelsOf(game) === 0 ? undefined : pixels
  const side = pixels / devicePixelRatio
  const sizeOf = ({ width, height }: Pick<Box, 'width' | 'height'>): CSSProperties => ({
    width: width * side,
    height: height * side,
  })
  const offsetOf = ({ x, y }: Cell): string => `${x * side}px ${y * side}px`
  const styleOf = ({ object, from, to }: Slide): CSSProperties =>
    ({
      '--sprite-size': `${side}px`,
      '--from': offsetOf(from),
      translate: offsetOf(to),
      zIndex: game.objects[object]?.layer,
      animationDuration: `${milliseconds}ms`,
    }) as CSSProperties
  return (
    <div className={styles.viewport} style={sizeOf(view)}>
      {/* A new scale starts afresh, since only a move should glide. */}
      <div
        key={pixels}
        className={styles.world}
        style={{ ...sizeOf(shot.scene), translate: offsetOf({ x: -view.x, y: -view.y }) }}
      >
        <SceneCanvas game={game} scene={shot.scene} cellPixels={cellPixels} shownPixels={pixels} />
        {[...shot.sprites.entries()].map(([index, slide]) => (
          <Sprite
            key={`${frameKey} ${index}`}
            className={styles.sliding}
            game={game}
            stack={[slide.object]}
            cellPixels={cellPixels}
            shownPixels={pixels}
            style={styleOf(slide)}
          />
        ))}
      </div>
      <svg ref={svg} className={styles.parts} viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`} aria-hidden>
        <rect data-part="board" {...view} />
        <Cells level={level} {...view} />
        <SlotMarks game={game} scene={shot.scene} />
        {player && <rect data-part="player" {...player} width={1} height={1} />}
        {cursor && (
          <g className={styles.cursor}>
            <rect {...squareIn(cursor, 0.06)} rx={0.1} />
            <rect {...squareIn(cursor, 0.06)} rx={0.1} />
          </g>
        )}
      </svg>
    </div>
  )
}

const Cells = memo(({ level, ...view }: Box & { readonly level: Level }): ReactNode => {
  const cells = useMemo(() => partCells(level.game, level.scene), [level])
  const shown = cells.filter((cell) => isInside(minus(cell, view), view))
  if (shown.length > MOST_PARTS) return null
  return shown.map((cell) => <rect key={cellKey(cell)} data-part={cellKey(cell)} {...cell} width={1} height={1} />)
})
