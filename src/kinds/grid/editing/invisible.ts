import { memoize } from '@/core/memo'
import type { Game } from '../language/game'
import { isInvisible } from '../sprite-pixels'

const CORNERS = { colours: ['#ffffffb0', '#000000b0'], sprite: ['01.10', '1...1', '.....', '1...1', '01.10'] }

/** The game as the editor draws it: an object that players cannot see has marks at its corners. */
export const withVisibleObjects = memoize((game: Game): Game => {
  const objects = game.objects.map((object, number) =>
    number !== game.background && isInvisible(object) ? { ...object, ...CORNERS } : object,
  )
  return { ...game, objects }
})
