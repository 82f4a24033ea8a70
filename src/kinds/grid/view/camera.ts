import { type Box, type Cell, clamp, ORIGIN, type Size } from '@/core/grid'
import { controlsOf } from '../controls'
import type { Game } from '../language/game'
import { spritePixelsOf } from '../sprite-pixels'

/** Cells' sides in CSS pixels. A board that would be smaller than `least` is shown in part, at `followed`. */
const SIDES = { least: 17, leastTapped: 24, followed: 28, most: 90 }

/** A room narrower than this is a preview, in which the whole board says more than a few legible cells. */
const LEAST_ROOM = 200

export interface Camera {
  /** The part of the board that is shown, in cells. */
  readonly view: Box
  /** A cell's side on the screen, in the screen's own pixels. */
  readonly pixels: number
  /** The game would show more than fits legibly. */
  readonly isCramped: boolean
}

interface Framing {
  readonly board: Size
  /** In CSS pixels. */
  readonly room: Size
  readonly pixelRatio: number
  readonly focus: Cell
  /** The player has asked to see all that the game shows, however small. */
  readonly isZoomedOut?: boolean
}

/** A box of this size around the focus, kept within the bounds. */
function around(focus: Cell, size: Size, bounds: Box): Box {
  const [width, height] = [Math.min(size.width, bounds.width), Math.min(size.height, bounds.height)]
  return {
    x: clamp(focus.x - Math.floor(width / 2), bounds.x, bounds.x + bounds.width - width),
    y: clamp(focus.y - Math.floor(height / 2), bounds.y, bounds.y + bounds.height - height),
    width,
    height,
  }
}

/** What the game lets the player see. */
function screenOf({ prelude: { camera } }: Game, board: Size, focus: Cell): Box {
  const whole = { ...ORIGIN, width: board.width, height: board.height }
  if (!camera) return whole
  if (camera.type === 'zoomscreen') return around(focus, camera, whole)
  const [x, y] = [focus.x - (focus.x % camera.width), focus.y - (focus.y % camera.height)]
  return { x, y, width: Math.min(camera.width, board.width - x), height: Math.min(camera.height, board.height - y) }
}

export function cameraFor(game: Game, { board, room, pixelRatio, focus, isZoomedOut }: Framing): Camera {
  const screen = screenOf(game, board, focus)
  // A last screen that is cut short by the board's edge keeps the scale of the others.
  const { width, height } = screenOf(game, board, ORIGIN)
  const fit = Math.min(room.width / width, room.height / height, SIDES.most)
  const isCramped = room.width >= LEAST_ROOM && fit < (controlsOf(game).hasCursor ? SIDES.leastTapped : SIDES.least)
  const sprite = spritePixelsOf(game)
  if (!isCramped || isZoomedOut) {
    const most = Math.max(1, Math.floor(fit * pixelRatio))
    // Whole multiples of a sprite are the sharpest, and are taken where they cost little room.
    return { view: screen, pixels: most % sprite <= most / 8 ? most - (most % sprite) : most, isCramped }
  }
  const wanted = Math.round(SIDES.followed * pixelRatio)
  const pixels = wanted < sprite ? wanted : Math.round(wanted / sprite) * sprite
  const cellsIn = (length: number): number => Math.max(1, Math.floor((length * pixelRatio) / pixels))
  return {
    view: around(focus, { width: cellsIn(room.width), height: cellsIn(room.height) }, screen),
    pixels,
    isCramped,
  }
}
