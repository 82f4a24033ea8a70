import { ChevronLeft } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import {
  isUnfinished,
  levelsToContinue,
  type Profile,
  runIdOf,
  unsentRuns,
  withFeedback,
} from '@/core/campaign/profile'
import { levelsLeftOpen } from '@/core/campaign/progress'
import { isBegun } from '@/core/campaign/records'
import type { ShippedGame, ShippedLevel, ShippedPack } from '@/core/campaign/shipped'
import { joinLists } from '@/core/group'
import type { SoundImage } from '@/core/images/schema'
import type { Value } from '@/core/messages/message'
import { missingFlag } from '@/core/play/game-state'
import { meterOf } from '@/core/play/meters'
import { needsOf } from '@/core/resources/prepare'
import { ImagesProvider } from '@/ui/art/images'
import { useTranslator } from '@/ui/translator'
import { Player } from '../Player'
import { Prepared } from '../Prepared'
import { Themed } from '../Themed'
import styles from './campaign.module.css'
import cards from './cards.module.css'
import { Feedback } from './Feedback'
import { Menu } from './Menu'
import { Levels, Packs, starsEarned } from './PackScreens'
import { Reminder } from './Reminder'
import { RoundButton } from './Screen'
import { Title } from './Title'
import { type Platform, useCampaign } from './use-campaign'
import { Vitals } from './Vitals'

interface CampaignViewProps {
  readonly shipped: ShippedGame
  /** As it was stored. Mount the view afresh for another. */
  readonly profile: Profile
  readonly platform: Platform
  /** What the tester should know before they play on. */
  readonly warning?: Value
}

const levelsOf = ({ packs }: ShippedGame): ShippedLevel[] => joinLists(packs.map(({ levels }) => levels))

const findShipped = (images: readonly SoundImage[], id: string): SoundImage | undefined =>
  images.find((image) => image.id === id)

/** The project as a game. The editor and the web build both show this. */
export function CampaignView(props: CampaignViewProps): ReactNode {
  const { shipped, platform } = props
  const needs = useMemo(() => needsOf(levelsOf(shipped), shipped, platform.kinds), [shipped, platform])
  return (
    <ImagesProvider images={shipped.images} find={findShipped}>
      <Prepared needs={needs} kinds={platform.kinds}>
        {(kinds) => <LoadedCampaign {...props} platform={{ ...platform, kinds }} />}
      </Prepared>
    </ImagesProvider>
  )
}

function LoadedCampaign({ shipped, profile: stored, platform, warning }: CampaignViewProps): ReactNode {
  const t = useTranslator()
  const campaign = useCampaign(shipped, stored, platform)
  const { live, profile, update, isSaved } = campaign
  const { game, rules, act } = live
  const isForTesters = platform.audience !== 'publisher'
  const home = isForTesters ? 'packs' : 'title'
  const [opened, setScreen] = useState<Pick<ShippedPack, 'id'> | 'title' | 'packs' | 'menu'>(home)
  // Packs and levels are found by id, since another language brings other copies of them.
  const screen = typeof opened === 'string' ? opened : (shipped.packs.find(({ id }) => id === opened.id) ?? home)
  const [lastEntered, setLastEntered] = useState<string>()
  const meters = useMemo(
    () =>
      new Set(levelsOf(shipped).flatMap((level) => meterOf(level.stakes, level, platform.kinds.get(level.kind)) ?? [])),
    [shipped, platform.kinds],
  )
  const total = starsEarned(game, levelsOf(shipped))
  const starsShort = ({ gate }: ShippedPack): number => (profile.isUnlocked ? 0 : Math.max(0, gate - total))
  const levelsOpen = (): ShippedLevel[] => shipped.packs.flatMap((pack) => (starsShort(pack) > 0 ? [] : pack.levels))
  const isWaiting = ({ id }: ShippedLevel): boolean => {
    const [level, visit] = [rules.level(id), game.visits.get(id)]
    return level !== undefined && !visit?.stars && visit?.run.phase !== 'locked' && !missingFlag(game, level)
  }
  const openedByStory = (besides: string): ShippedLevel | undefined =>
    levelsOpen().find((level) => level.stakes.requiredFlag && level.id !== besides && isWaiting(level))
  const play = (level: ShippedLevel): void => {
    setScreen(shipped.packs.find((pack) => pack.levels.includes(level)) ?? 'packs')
    setLastEntered(level.id)
    act({ type: 'enter', level: level.id })
  }
  const toPacks = (): void => {
    setLastEntered(undefined)
    setScreen('packs')
  }
  const leave = (): void => act({ type: 'leave' })
  const toHome = (): void => (isForTesters ? toPacks() : setScreen('title'))
  const toMenu = (): void => setScreen('menu')

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change of screen changes where Back leads
  useEffect(() => {
    const goUp = typeof screen === 'string' ? toHome : toPacks
    return screen === home ? undefined : platform.onBack?.(game.current === undefined ? goUp : leave)
  }, [opened, game.current])

  const feedbackOn = (id: string, question?: string): ReactNode => {
    const run = game.visits.get(id)?.run
    const runId = run ? runIdOf(run) : ''
    return (
      <Feedback
        question={question}
        opinion={profile.runs.find((record) => record.id === runId)}
        onChange={(change) => update((before) => withFeedback(before, runId, change, Date.now()))}
      />
    )
  }
  const askWhyLeft = ({ id, name }: ShippedLevel): ReactNode => {
    const visit = game.visits.get(id)
    const isGivenUp = isForTesters && isUnfinished(visit) && (!visit.isReplay || isBegun(visit.run))
    return isGivenUp && <div className={cards.card}>{feedbackOn(id, t('feedback.unfinished', { level: name }))}</div>
  }
  const remind = (): ReactNode => {
    const unsent = platform.mayForget ? unsentRuns(profile).length : 0
    return unsent > 0 && <Reminder unsent={unsent} onSend={toMenu} />
  }
  const showLevel = (pack: ShippedPack, id: string): ReactNode => {
    const level = rules.level(id)
    const views = level && platform.views.get(level.kind.id)
    if (!level || !views) return null
    const index = pack.levels.findIndex((each) => each.id === id)
    // A story may go on in another pack, or earlier in this one.
    const next = pack.levels.slice(index + 1).find(isWaiting) ?? openedByStory(id)
    return (
      <Player
        key={id}
        live={live}
        level={level}
        views={views}
        pool={platform.pool}
        subtitle={t('play.place', { pack: pack.name, number: index + 1, count: pack.levels.length })}
        back={<RoundButton icon={ChevronLeft} data-mirrors aria-label={t('campaign.backToLevels')} onClick={leave} />}
        status={<Vitals game={game} level={level} used={meters} />}
        feedback={isForTesters && feedbackOn(id)}
        leaveLabel={t('campaign.allLevels')}
        onLeave={leave}
        onNext={next && (() => play(next))}
      />
    )
  }
  const showScreen = (): ReactNode => {
    if (screen === 'menu') return <Menu shipped={shipped} campaign={campaign} platform={platform} onBack={toHome} />
    if (typeof screen === 'string') {
      const open = levelsOpen()
      const byId = new Map(open.map((level) => [level.id, level]))
      const unfinished = (isForTesters ? levelsToContinue : levelsLeftOpen)(profile, game)
      const next = unfinished.flatMap((id) => byId.get(id) ?? [])[0] ?? open.find(isWaiting)
      const notice = warning && (
        <p className={cards.card} role="alert">
          {t.format(warning)}
        </p>
      )
      if (screen === 'title')
        return (
          <Title
            name={shipped.name}
            logo={shipped.theme.logo}
            isBegun={game.visits.size > 0}
            notices={notice}
            onPlay={next ? () => play(next) : toPacks}
            onPacks={toPacks}
            onMenu={toMenu}
          />
        )
      return (
        <Packs
          shipped={shipped}
          game={game}
          next={next}
          notices={
            <>
              {isForTesters && notice}
              {remind()}
            </>
          }
          starsShort={starsShort}
          onOpen={setScreen}
          onPlay={play}
          onMenu={toMenu}
          onTitle={isForTesters ? undefined : toHome}
        />
      )
    }
    if (game.current !== undefined) return showLevel(screen, game.current)
    const left = screen.levels.find(({ id }) => id === lastEntered)
    return (
      <Levels
        pack={screen}
        index={shipped.packs.indexOf(screen)}
        logo={screen.theme.logo === shipped.theme.logo ? undefined : screen.theme.logo}
        live={live}
        views={platform.views}
        notices={(left && askWhyLeft(left)) || remind()}
        onPlay={play}
        onBack={toPacks}
      />
    )
  }
  return (
    <Themed theme={(typeof screen === 'string' ? shipped : screen).theme} className={styles.campaign}>
      {!isSaved && (
        <p className={styles.unsaved} role="alert">
          {t(isForTesters ? 'campaign.unsaved' : 'title.unsaved')}
        </p>
      )}
      {showScreen()}
    </Themed>
  )
}
