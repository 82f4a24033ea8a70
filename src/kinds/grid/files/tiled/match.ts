import { findImage } from '@/core/images/read'
import type { Project } from '@/core/project/schema'
import type { RuleSet } from '@/core/rule-sets/schema'
import { sokoban } from '@/core/rule-sets/sokoban'
import { isSameJson } from '@/core/text/json'
import type { Game, GameObject } from '../../language/game'
import { gameOf } from '../../rule-set'
import { slotKey } from '../../slots'
import type { Tile } from './read'
import type { TileArt } from './tile-art'

/** The objects that tiles stand for under a rule set. A tile that stands for none is absent. */
export interface Match {
  readonly ruleSet: RuleSet
  readonly meanings: ReadonlyMap<Tile, readonly number[]>
}

/** As an object's name: "red key" is RedKey. */
export function asName(text: string): string {
  const words = text.normalize('NFKC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  const name = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join('')
  return [...(/^\p{L}/u.test(name) ? name : `Tile${name}`)].slice(-40).join('')
}

export function ruleSetsOf({ ruleSets }: Project): RuleSet[] {
  return ruleSets.some(({ id }) => id === sokoban.id) ? [...ruleSets] : [...ruleSets, sokoban]
}

function byName({ names }: Game, tile: Tile): readonly number[] | undefined {
  const loosely = (name: string): string | undefined => {
    const wanted = asName(name).toLowerCase()
    return [...names.keys()].find((key) => key.replaceAll('_', '') === wanted)
  }
  for (const name of tile.names.length > 0 ? tile.names : [tile.label]) {
    const meaning = names.get(name.toLowerCase()) ?? names.get(loosely(name) ?? '')
    if (meaning && meaning.type !== 'any') return meaning.objects
  }
  return undefined
}

const indexAsList = (index: number): number[] | undefined => (index < 0 ? undefined : [index])

function matching(
  ruleSet: RuleSet,
  tiles: readonly Tile[],
  find: (tile: Tile) => readonly number[] | undefined,
): Match {
  const meanings = new Map<Tile, readonly number[]>()
  for (const tile of tiles) {
    const objects = find(tile)
    if (objects) meanings.set(tile, objects)
  }
  return { ruleSet, meanings }
}

/** For an export's tiles. An object that has been renamed since is known by its sprite and its layer. */
export function matchExported(ruleSet: RuleSet, tiles: readonly Tile[], exported: RuleSet | undefined): Match {
  const [game, before] = [gameOf(ruleSet), exported && gameOf(exported)]
  const lookOf = (object?: GameObject): unknown => object && [object.layer, object.colours, object.sprite]
  const renamed = (tile: Tile): number[] | undefined => {
    const old = before?.objects[byName(before, tile)?.[0] ?? -1]
    const heirs = game.objects.filter(
      (object) => !before?.names.has(object.name.toLowerCase()) && isSameJson(lookOf(object), lookOf(old)),
    )
    return heirs.length === 1 ? heirs.map((heir) => game.objects.indexOf(heir)) : undefined
  }
  return matching(ruleSet, tiles, (tile) => byName(game, tile) ?? renamed(tile))
}

/** For a studio's tiles. An object that was made from one keeps its art, and is known by that under any name. */
export function matchOwn(
  project: Project,
  ruleSet: RuleSet,
  tiles: readonly Tile[],
  artOf: (tile: Tile) => TileArt,
): Match {
  const game = gameOf(ruleSet)
  const images = game.objects.map(
    ({ name }) => findImage(project.images, project.skin[slotKey(ruleSet.id, name)]?.image ?? '')?.data,
  )
  const byArt = (tile: Tile): number[] | undefined =>
    images.some(Boolean) ? indexAsList(images.findIndex((data) => data && data === artOf(tile).data)) : undefined
  return matching(ruleSet, tiles, (tile) => byName(game, tile) ?? byArt(tile))
}
