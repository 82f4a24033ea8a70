import { startGame, step } from '@/core/play/game'
import { stakesOf } from '@/core/play/stakes'
import { resolvePars } from '@/core/play/stars'
import { readProject } from '@/core/project/file'
import { findLevel } from '@/core/project/lookup'
import { kinds } from '@/kinds/rules'
import { pack, projectText } from './fixtures'

/** A player of keypads, on a clock that moves only when told to. They start on the first level. */
export function playerOf(levels, fields = {}) {
  const project = readProject(projectText([pack('p', levels)], fields))
  const rules = {
    gameFlags: project.gameFlags,
    freeHints: project.settings.freeHints,
    level(id) {
      const { level } = findLevel(project, id)
      const kind = kinds.get(level.kind)
      return {
        ...level,
        kind,
        undoLimit: 50,
        stakes: stakesOf(level, kind),
        pars: resolvePars(level, undefined, project.settings),
      }
    },
  }
  const player = {
    game: startGame('seed', 0),
    get run() {
      return player.game.visits.get(player.game.current)?.run
    },
    get log() {
      return player.game.log.map(({ text }) => text)
    },
    act(action, seconds = 0) {
      player.game = step(rules, player.game, { ...action, at: player.game.at + Math.round(seconds * 1000) })
      return player
    },
    press: (...keys) => keys.reduce((_, key) => player.act({ type: 'move', move: { key } }), player),
    solve: () => player.press(2, 4, 1),
    fail: () => player.press(1, 1, 1),
    wait: (seconds) => player.act({ type: 'tick' }, seconds),
    enter: (level) => player.act({ type: 'enter', level }),
    set: (flag, isSet = true) => player.act({ type: 'flag', flag, isSet }),
  }
  return player.enter(levels[0].id)
}
