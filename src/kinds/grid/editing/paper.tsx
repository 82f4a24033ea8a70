import type { ReactNode } from 'react'
import { useLayoutEffect, useRef } from 'react'
import { cellAtIndex } from '@/core/grid'
import type { Value } from '@/core/messages/message'
import { list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { Drawing } from '@/ui/grid/Drawing'
import { rulingPath } from '@/ui/grid/svg'
import { THIN } from '@/ui/paper/marks'
import { lineOf, placeOf, runsOf } from '@/ui/paper/moves'
import { useDecoded } from '@/ui/skin/decoded'
import { useLooks } from '@/ui/skin/looks'
import type { Board } from '../board'
import type { Game } from '../language/game'
import type { Input, Move } from '../moves'
import type { State } from '../play'
import { gameOf, levelOf } from '../rule-set'
import { readScene, type Scene } from '../scene'
import { slotKey } from '../slots'
import { RuleSetContext, useSkinned } from '../view/skinned'
import { atlasOf } from '../view/tiles'
import { catalogue } from './paper-messages'

/** A multiple of the usual sprites' sides, so that their pixels are even. */
const CELL_PIXELS = 80
const MOST_PIXELS = 2400
const SIGNS: Readonly<Record<Input, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  action: '✕',
  wait: '…',
  tap: '',
}

function Figure({ board, state, resources = {} }: PictureProps<Board, State>): ReactNode {
  const ruleSet = resources.ruleSets?.get(board.ruleSet)
  const game = ruleSet && gameOf(ruleSet)
  if (!game || game.mistakes.some(({ severity }) => severity === 'error')) return null
  const scene = state ? levelOf(resources, board).sceneOf(state) : readScene(game, board).scene
  return (
    <RuleSetContext value={board.ruleSet}>
      <Painted game={game} scene={scene} ruleSet={board.ruleSet} />
    </RuleSetContext>
  )
}

function paint(game: Game, { width, height, stacks }: Scene): string {
  const pixels = Math.min(CELL_PIXELS, Math.floor(MOST_PIXELS / Math.max(width, height)))
  const canvas = Object.assign(document.createElement('canvas'), { width: width * pixels, height: height * pixels })
  const [context, atlas] = [canvas.getContext('2d', { willReadFrequently: true }), atlasOf(game, pixels)]
  const tile = new ImageData(pixels, pixels)
  for (const [index, stack] of stacks.entries()) {
    const { x, y } = cellAtIndex(index, width)
    new Uint32Array(tile.data.buffer).set(atlas(stack))
    context?.putImageData(tile, x * pixels, y * pixels)
  }
  return canvas.toDataURL()
}

function Painted({
  game,
  scene,
  ruleSet,
}: {
  readonly game: Game
  readonly scene: Scene
  readonly ruleSet: string
}): ReactNode {
  const [skinned, lookOf] = [useSkinned(game), useLooks()]
  const urls = game.objects.flatMap(({ name }) => lookOf(slotKey(ruleSet, name))?.url ?? [])
  const isLoading = useDecoded(urls).includes(undefined)
  const image = useRef<SVGImageElement>(null)
  useLayoutEffect(() => image.current?.setAttribute('href', paint(skinned, scene)), [skinned, scene])
  const area = { width: scene.width, height: scene.height }
  return (
    <Drawing area={area} aria-busy={isLoading}>
      <rect {...area} fill={game.prelude.backgroundColour ?? 'var(--ink)'} />
      <image ref={image} {...area} />
      <path d={rulingPath(area, 1)} {...THIN} opacity={0.4} />
    </Drawing>
  )
}

function answerOf(moves: readonly Move[]): Value[] {
  const signs = moves.map(
    ({ input, x, y }) => (x === undefined || y === undefined ? '' : placeOf({ x, y })) + SIGNS[input],
  )
  const hasPlaces = moves.some(({ x }) => x !== undefined)
  const has = (wanted: Input): boolean => moves.some(({ input }) => input === wanted)
  const legend = list('sentences', [
    hasPlaces && message('grid.paper.places'),
    has('action') && list('sentences', [`${SIGNS.action} = `, message('grid.action')]),
    has('wait') && list('sentences', [`${SIGNS.wait} = `, message('grid.wait')]),
  ])
  return [lineOf(hasPlaces ? signs : runsOf(signs)), legend]
}

export const gridPaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: () => message('grid.paper.task'),
  Figure,
  width: ({ rows }) => 9 * Math.max(...rows.map((row) => [...row].length)),
  lines: () => 3,
  answer: (_board, { moves }) => answerOf(moves),
}
