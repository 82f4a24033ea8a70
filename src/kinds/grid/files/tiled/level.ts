import { cellAtIndex, describeCell } from '@/core/grid'
import { compact } from '@/core/group'
import type { Level, Project, Property } from '@/core/project/schema'
import { listNames, plural } from '@/core/text/words'
import { type Board, boardSchema } from '../../board'
import { gameOf } from '../../rule-set'
import { inLayerOrder, readScene, type Scene, type Stack, writeScene } from '../../scene'
import { BOARD, digestOfCells, digestOfField, digestOfScene, fieldsOf, withField } from './fields'
import { quoted } from './layers'
import { MARK, MARKS } from './marks'
import { type Match, ruleSetsOf } from './match'
import { describeTile, type MapFile, textAt } from './read'

/** Whichever of the map's layers a tile is on, its object goes to its own. Of two on one, the upper stays. */
function sceneOf({ width, height, things }: MapFile, { ruleSet, meanings }: Match): { scene: Scene; notes: string[] } {
  const game = gameOf(ruleSet)
  const cells = Array.from({ length: width * height }, (): number[] => [])
  const [unknown, covered] = [new Set<string>(), [] as string[]]
  for (const { cell, tile } of things) {
    const [objects, stack = []] = [meanings.get(tile), cells[cell]]
    if (!objects) unknown.add(describeTile(tile))
    for (const object of objects ?? []) {
      const rival = stack.findIndex((other) => game.objects[other]?.layer === game.objects[object]?.layer)
      const [lost] = rival < 0 ? [] : stack.splice(rival, 1)
      if (lost !== undefined && lost !== object)
        covered.push(
          `${game.objects[lost]?.name} under ${game.objects[object]?.name} at ${describeCell(cellAtIndex(cell, width))}`,
        )
      stack.push(object)
    }
  }
  const floor = game.objects[game.background]?.layer
  const distinct = new Map<string, Stack>()
  const stacks = cells.map((objects) => {
    const hasFloor = objects.some((object) => game.objects[object]?.layer === floor)
    const stack = inLayerOrder(game, hasFloor ? objects : [...objects, game.background])
    if (!distinct.has(String(stack))) distinct.set(String(stack), stack)
    return distinct.get(String(stack)) ?? stack
  })
  const notes = compact([
    unknown.size > 0 && `Left out, as the rule set "${ruleSet.name}" has no such object: ${quoted(unknown)}.`,
    covered.length > 0 &&
      `Left out, as objects of one layer cannot share a cell: ${plural(covered.length, 'tile')} (${listNames(covered)}).`,
  ])
  return { scene: { width, height, stacks }, notes }
}

/** Of the tiles as they are named in the map, whatever the rules now make of them. */
function digestOfMap({ width, height, things }: MapFile): string {
  const cells = Array.from({ length: width * height }, (): string[] => [])
  for (const { cell, tile } of things) cells[cell]?.push(describeTile(tile))
  return digestOfCells(width, cells)
}

function digestOfLevel(project: Project, { board: stored }: Level): string | undefined {
  const board = boardSchema.safeParse(stored).data
  const ruleSet = ruleSetsOf(project).find(({ id }) => id === board?.ruleSet)
  const read = board && ruleSet && readScene(gameOf(ruleSet), board)
  return ruleSet && read?.faults.length === 0 ? digestOfScene(gameOf(ruleSet), read.scene) : undefined
}

/** A copy has its original's digests, which say nothing of the level that was made from it. */
export type Relation = 'new' | 'exported' | 'copy' | 'imported'

/**
 * The level with what was edited in Tiled since the `last` import or the export, so that an old map undoes no work.
 * Properties that are new are added to `declared`. `digests` is the `last` of the next import.
 */
export function applyMap(
  project: Project,
  before: Level,
  map: MapFile,
  match: Match,
  { relation, last }: { readonly relation: Relation; readonly last?: readonly string[] },
  declared: Property[],
): { level: Level; notes: string[]; digests: string[] } {
  const hasMarks = relation === 'exported' || relation === 'copy'
  const base = new Set(last ?? (hasMarks ? textAt(map.properties, MARKS.exported)?.split(' ') : []))
  const isOwnBase = base.size > 0 && (last !== undefined || relation === 'exported')
  const game = gameOf(match.ruleSet)
  const [kept, replaced, unfit, digests]: [string[], string[], string[], string[]] = [[], [], [], []]
  const isTaken = (key: string, theirs: string, ours: string | undefined): boolean => {
    if (theirs === ours) return false
    if (!isOwnBase) return !base.has(theirs) || key === BOARD
    // With no change on either side, the rules may now make more of the same tiles.
    if (ours !== undefined && base.has(ours)) return true
    if (ours !== undefined) (base.has(theirs) ? kept : replaced).push(key)
    return !base.has(theirs)
  }

  let level = before
  const { scene, notes: sceneNotes } = sceneOf(map, match)
  const ours = relation === 'new' ? undefined : digestOfLevel(project, before)
  const [drawn, read] = [digestOfMap(map), digestOfScene(game, scene)]
  const isSame = ours === read
  const takesBoard = !isSame && (ours === undefined || isTaken(BOARD, drawn, ours))
  digests.push(drawn, read)
  if (takesBoard) {
    const old = boardSchema.safeParse(before.board).success ? (before.board as Board) : undefined
    const board =
      old?.ruleSet === match.ruleSet.id ? old : { ...old, ruleSet: match.ruleSet.id, rows: [], legend: undefined }
    level = { ...level, board: writeScene(game, board, scene) }
  }

  const fields = relation === 'new' ? new Map() : fieldsOf(project, level)
  for (const [key, value] of map.properties) {
    if (key.startsWith(MARK) || (key === 'id' && map.properties.has(MARKS.file))) continue
    const [theirs, own] = [digestOfField(key, value), fields.has(key) ? digestOfField(key, fields.get(key)) : undefined]
    const changed = isTaken(key, theirs, own) ? withField(level, key, value, declared) : level
    if (changed) digests.push(theirs)
    else unfit.push(key)
    level = changed ?? level
  }

  const named = (keys: readonly string[]): string =>
    listNames(
      keys.filter((key) => !unfit.includes(key)).map((key) => (key === BOARD ? 'board' : `"${key}"`)),
      12,
    )
  const notes = compact([
    ...(takesBoard || isSame ? sceneNotes : []),
    unfit.length > 0 && `Left out, as the level cannot hold the map's value: ${quoted(unfit)}.`,
    named(kept) && `"${before.name}" keeps its newer ${named(kept)}, which Tiled has not changed.`,
    named(replaced) && `The map replaced the ${named(replaced)} of "${before.name}", which had changed here too.`,
  ])
  return { level, notes, digests: [...new Set(digests)] }
}
