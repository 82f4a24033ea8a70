// The items and clues of a story, as a player meets them.
import { translatedIn } from '../languages/text'
import type { GameFlag } from '../project/schema'
import { meets } from '../story/tag-names'
import { tagKey } from '../story/tags'
import { type Game, type GameRules, hasFlag, type PlayableLevel } from './game-state'

/** The field of their names and texts, among the texts that all levels share. */
export const FIND_FIELD = 'story'

export interface Find {
  readonly flag: string
  readonly isClue: boolean
  readonly name: string
  readonly text: string
}

function findsAmong(entries: readonly GameFlag[], { texts }: PlayableLevel): Find[] {
  const finds = entries.flatMap(({ flag, box }): Find[] => {
    if (!box || box.type === 'join') return []
    const [name = '', text = ''] = [box.name ?? flag, box.text ?? ''].map((source) =>
      translatedIn(texts, FIND_FIELD, source),
    )
    return [{ flag, isClue: box.type === 'clue', name, text }]
  })
  return [...new Map(finds.map((find) => [tagKey(find.flag), find])).values()]
}

/** What the player got when the level set this flag: all that it led to, up to the next level's flag. */
export function revealedBy({ gameFlags }: GameRules, game: Game, level: PlayableLevel, flag: string): Find[] {
  const at = game.flags.findIndex((each) => tagKey(each) === tagKey(flag))
  const entries: GameFlag[] = []
  for (const next of at < 0 ? [] : game.flags.slice(at + 1)) {
    const entry = gameFlags.find((each) => tagKey(each.flag) === tagKey(next))
    if (!entry) break
    entries.push(entry)
  }
  return findsAmong(entries, level)
}

/** The clues to this level that the player has. */
export function cluesTo({ gameFlags }: GameRules, game: Game, level: PlayableLevel): Find[] {
  const tied = gameFlags.filter(({ box }) => box?.explains?.includes(level.id))
  return findsAmong(
    tied.filter(({ flag, requires }) => requires.length === 0 || hasFlag(game, flag)),
    level,
  )
}

/** The items that the level cannot be started without, and that the player lacks. */
export function itemsLacked({ gameFlags }: GameRules, game: Game, level: PlayableLevel): Find[] {
  const { requiredFlag } = level.stakes
  const ways = gameFlags.filter(({ flag, box }) => box?.type === 'join' && meets(flag, requiredFlag))
  const isVital = (flag: string): boolean =>
    ways.length > 0
      ? ways.every(({ requires }) => requires.some((need) => meets(flag, need)))
      : meets(flag, requiredFlag)
  return findsAmong(
    gameFlags.filter(({ flag }) => isVital(flag) && !hasFlag(game, flag)),
    level,
  )
}
