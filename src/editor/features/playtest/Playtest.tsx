import { type ReactNode, useMemo } from 'react'
import { nameIn } from '@/core/languages/translate'
import { translatorFor } from '@/core/messages/translator'
import { step } from '@/core/play/game'
import { type Game, type GameAction, type GameRules, startGame } from '@/core/play/game-state'
import { findLevel } from '@/core/project/lookup'
import { flagsOf } from '@/core/story/flags'
import { meets } from '@/core/story/tag-names'
import { tagKey } from '@/core/story/tags'
import { resolveTheme } from '@/core/theme/theme'
import { openBoard, usePreparedLevel } from '@/editor/document/board-session'
import { projectOf, useProject } from '@/editor/document/document'
import { useView } from '@/editor/document/view'
import { pool } from '@/editor/solving/pool'
import { randomId } from '@/host/random-id'
import { kinds } from '@/kinds/rules'
import { Localised } from '@/player/Localised'
import { Player } from '@/player/Player'
import { Preparing } from '@/player/Prepared'
import { Themed } from '@/player/Themed'
import { useGame } from '@/player/use-game'
import { levelAfter, stopPlaytest, useTester } from './actions'
import { usePlaytestLanguage } from './LanguageField'
import styles from './playtest.module.css'
import { rulesOf } from './rules'
import { TesterPanel } from './TesterPanel'

function opening(rules: GameRules, level: string): (at: number) => Game {
  // A flag that the project has since lost has no switch to clear it.
  const known = useTester.getState().testerFlags.filter((flag) => flagsOf(projectOf()).has(tagKey(flag)))
  const flags = known.map((flag): GameAction => ({ type: 'flag', flag, isSet: true }))
  return (at) =>
    [...flags, { type: 'enter', level } as const].reduce(
      (game, action) => step(rules, game, { ...action, at }),
      startGame(randomId(), at),
    )
}

/** Each playtest is a new player, who keeps flags, penalties and locks from level to level. */
export function Playtest({ levelId }: { readonly levelId: string }): ReactNode {
  const project = useProject()
  const playlist = useTester((view) => view.playlist)
  const { prepared, fault } = usePreparedLevel(findLevel(project, levelId)?.level)
  const language = usePlaytestLanguage()
  const { tag, phrasebook } = language.chosen
  const t = useMemo(() => translatorFor(phrasebook), [phrasebook])
  const rules = useMemo(() => rulesOf(project, prepared ?? kinds, tag), [project, prepared, tag])
  const live = useGame(rules, opening(rules, levelId))
  const current = live.game.current ?? levelId
  const next = useMemo(() => levelAfter(project, current), [project, current])
  const place = findLevel(project, current)
  const [level, views] = [rules.level(current), place && openBoard(place.level)?.views]
  const own = place?.pack.theme
  const theme = useMemo(() => resolveTheme(project.theme, own ?? {}), [project.theme, own])
  if (!place || !level || !views) return null

  const enter = (id: string): void => {
    live.act({ type: 'enter', level: id })
    useView.setState({ playing: id })
  }
  const setFlag = (flag: string, isSet: boolean): void => {
    live.act({ type: 'flag', flag, isSet })
    useTester.setState(({ testerFlags }) => ({
      testerFlags: isSet ? [...testerFlags, flag] : testerFlags.filter((other) => !meets(other, flag)),
    }))
  }
  const reset = (): void => {
    useTester.setState({ testerFlags: [] })
    live.reset(opening(rules, current))
  }
  const { pack, index } = place
  const inPack = t('play.place', { pack: nameIn(pack, tag), number: index + 1, count: pack.levels.length })
  const subtitle = playlist
    ? `${playlist.title} · ${playlist.ids.indexOf(current) + 1} of ${playlist.ids.length}`
    : `${inPack}${place.level.draft ? ' · draft' : ''}`
  return (
    <div className={styles.panes}>
      <Localised choice={language}>
        {prepared ? (
          <Themed theme={theme}>
            <Player
              key={current}
              live={live}
              level={level}
              subtitle={subtitle}
              views={views}
              pool={pool}
              leaveLabel="Back to the editor"
              onLeave={stopPlaytest}
              onNext={next && (() => enter(next.id))}
              onSetFlag={(flag) => setFlag(flag, true)}
            />
          </Themed>
        ) : (
          <Preparing fault={fault} />
        )}
      </Localised>
      <TesterPanel
        language={language}
        game={live.game}
        place={place}
        onEnter={enter}
        onSetFlag={setFlag}
        onReset={reset}
      />
    </div>
  )
}
