import type { ReactNode } from 'react'
import type { Game } from '@/core/distribution/game'
import { inRouteOrder } from '@/core/distribution/itinerary'
import { objectName } from '@/core/distribution/objects'
import { descriptionOf } from '@/core/distribution/places'
import { formatDistance, routeOf } from '@/core/distribution/route'
import { playerNamer, teamName } from '@/core/distribution/teams'
import { groupBy, sumOf } from '@/core/group'
import { levelIn, nameIn } from '@/core/languages/translate'
import { memoize } from '@/core/memo'
import { list } from '@/core/messages/message'
import { findLevel, findPack } from '@/core/project/lookup'
import type { Level, QuestObject, Team } from '@/core/project/schema'
import { InputError } from '@/core/text/input-error'
import { resolveTheme, type ShownTheme } from '@/core/theme/theme'
import { RoutePlot } from '@/editor/widgets/RoutePlot'
import { kinds } from '@/kinds/rules'
import {
  type Choices,
  chosenTeams,
  gameOf,
  handsAlongRoute,
  inRange,
  keyPuzzles,
  type Numbered,
  type Printout,
  patternsOf,
  puzzlesAt,
  requireFew,
  stationNumbers,
} from './contents'
import type { Edition } from './edition'
import { findsOf, handingOver } from './finds'
import { Cover, Pair, Place, Prose, Subtitle, Title } from './headings'
import { Answer, Puzzle } from './Puzzle'
import { solutionsOf } from './solutions'
import type { Work } from './work'

/** In pixels: about as wide as a page's text. */
const PLOT = { width: 680, height: 320 }

/** What is never split across pages. One that is used twice is measured once. */
export interface Block {
  readonly node: ReactNode
  readonly level?: Level
  readonly keepsWithNext?: boolean
  readonly startsPage?: boolean
}

/** What one person is handed. It starts on a new page, and numbers its own. */
interface Handout {
  readonly footer: string
  readonly hasCover?: boolean
  readonly blocks: readonly Block[]
}

export interface Manuscript {
  /** For its file. */
  readonly name: string
  readonly theme: ShownTheme
  readonly handouts: readonly Handout[]
}

const heading = (node: ReactNode, startsPage = false): Block => ({ node, keepsWithNext: true, startsPage })
const joined = (...parts: string[]): string => parts.filter(Boolean).join(' · ')
const gameName = ({ project, language }: Edition): string => nameIn(project, language)

/** Rows that stay on one page with their heading, if a page can hold them. */
function table(title: ReactNode, rows: readonly Block[]): Block[] {
  return rows.length > 0
    ? [heading(title), ...rows.map((row, at) => ({ ...row, keepsWithNext: at < rows.length - 1 }))]
    : []
}

/** A block for each paragraph, so that a long text runs on to the next page. */
function paragraphsOf(text: string): Block[] {
  return text
    .split(/\n\s*\n/)
    .flatMap((paragraph) => (paragraph.trim() ? { node: <Prose>{paragraph.trim()}</Prose> } : []))
}

function requireStations({ project }: Edition): void {
  if (project.objects.length === 0)
    throw new InputError('This project has no stations yet. Add objects in Distribution, and give them puzzles.')
}

async function answersOf(
  edition: Edition,
  puzzles: readonly Numbered<Level>[],
  isKey: boolean,
  work: Work,
): Promise<Block[]> {
  const solutions = await solutionsOf(
    edition,
    puzzles.map(({ item }) => item),
    work,
  )
  return puzzles.flatMap(({ item: level, number }) => {
    const [solution, pack] = [solutions.get(level), findLevel(edition.project, level.id)?.pack]
    const aside = isKey && pack && edition.project.packs.length > 1 ? nameIn(pack, edition.language) : undefined
    return solution ? { level, node: <Answer {...{ edition, level, number, solution, aside }} isKey={isKey} /> } : []
  })
}

async function booklet(edition: Edition, choices: Choices, work: Work): Promise<Manuscript> {
  const { project, language, t } = edition
  const pack = findPack(project, choices.pack)
  const levels = pack?.levels.filter(({ draft }) => !draft) ?? []
  if (!pack || levels.length === 0)
    throw new InputError('This pack has no levels, or only drafts. Choose another pack, or add a level.')
  const puzzles = inRange(levels, choices, 'puzzle')
  requireFew(puzzles.length)
  const [theme, title, above] = [resolveTheme(project.theme, pack.theme), nameIn(pack, language), gameName(edition)]
  const below = t('paper.puzzles', { count: puzzles.length })
  const blocks: Block[] = [
    { node: <Cover {...{ above, title, below }} logo={theme.logo} icon={pack.icon} /> },
    ...puzzles.map(({ item: level, number }, at) => ({
      level,
      node: <Puzzle {...{ edition, level, number }} hasRoom hasAllClues />,
      startsPage: at === 0,
    })),
    ...(choices.hasSolutions
      ? [
          heading(<Title above={title} title={t('paper.solutions')} />, true),
          ...(await answersOf(edition, puzzles, false, work)),
        ]
      : []),
  ]
  return { name: title, theme, handouts: [{ footer: joined(above, title), hasCover: true, blocks }] }
}

function cards(edition: Edition, choices: Choices): Manuscript {
  const { project, t } = edition
  requireStations(edition)
  const stations = inRange(inRouteOrder(project.objects), choices, 'station')
  requireFew(sumOf(stations.map(({ item }) => Math.max(1, puzzlesAt(project, item).length))))
  const theme = resolveTheme(project.theme)
  const handouts = stations.map(({ item: object, number }): Handout => {
    const [above, title] = [joined(gameName(edition), t('paper.station', { number })), objectName(object)]
    return {
      footer: joined(gameName(edition), title),
      blocks: [
        heading(<Title {...{ above, title }} logo={theme.logo} />),
        heading(<Place object={object} />),
        ...paragraphsOf(descriptionOf(object)),
        ...puzzlesAt(project, object).map((level) => ({ level, node: <Puzzle {...{ edition, level }} /> })),
      ],
    }
  })
  return { name: `${gameName(edition)} station cards`, theme, handouts }
}

function stationName({ project }: Edition, object: QuestObject): string {
  return `${stationNumbers(project.objects).get(object)}. ${objectName(object)}`
}

function sheets(edition: Edition, choices: Choices): Manuscript {
  const { project, language, t } = edition
  requireStations(edition)
  const players = chosenTeams(project, choices).flatMap((team) => {
    const game = gameOf(project, team)
    const [{ party }, nameOf, patterns] = [game, playerNamer(team.members), patternsOf(project, game)]
    const stops = handsAlongRoute(project, game).filter(({ holders, everyone }) => holders.size + everyone.length > 0)
    return [...party.players, ...party.lateJoiners].map((player) => ({
      team,
      player,
      name: nameOf(player),
      stops,
      patterns,
    }))
  })
  if (players.length === 0) throw new InputError('No team has players yet. Add them in Distribution.')
  const chosen = inRange(players, choices, 'player').map(({ item }) => item)
  requireFew(
    sumOf(
      chosen.flatMap(({ stops }) => stops.map(({ holders, everyone }) => Math.min(1, holders.size) + everyone.length)),
    ),
  )
  const theme = resolveTheme(project.theme)
  const copies = memoize((_level: Level) => new Map<string, Block>())
  const copyOf = (level: Level, aside: string): Block => {
    const block = copies(level).get(aside) ?? { level, node: <Puzzle {...{ edition, level, aside }} hasRoom /> }
    copies(level).set(aside, block)
    return block
  }
  const nothing: Block = { node: <Prose>{t('paper.nothingHere')}</Prose> }
  const stop = memoize((object: QuestObject) => [
    heading(<Subtitle>{stationName(edition, object)}</Subtitle>),
    heading(<Place object={object} />),
  ])
  const handouts = chosen.map(({ team, player, name, stops, patterns }): Handout => {
    const teamLine = t('paper.team', { name: teamName(team) })
    const blocks = stops.flatMap(({ object, puzzleOf, everyone }): Block[] => {
      const own = puzzleOf.get(player)
      const puzzles = [...(own && !everyone.includes(own) ? [own] : []), ...everyone].map((level) =>
        copyOf(
          level,
          joined(everyone.includes(level) ? t('paper.everyone') : '', patterns.get(level)?.get(player) ?? ''),
        ),
      )
      return [...stop(object), ...(puzzles.length > 0 ? puzzles : [nothing])]
    })
    // Every member has a pattern in a knot, whoever is dealt the puzzle.
    const shown = new Set(blocks.map(({ level }) => level))
    const others = [...patterns].flatMap(([level, patternOf]) => {
      const pattern = !shown.has(level) && patternOf.get(player)
      return pattern ? { node: <Pair name={levelIn(level, language, kinds).name}>{pattern}</Pair> } : []
    })
    return {
      footer: joined(teamLine, name),
      blocks: [
        heading(<Title above={joined(gameName(edition), teamLine)} title={name} logo={theme.logo} />),
        ...blocks,
        ...table(<Subtitle>{t('paper.patterns')}</Subtitle>, others),
      ],
    }
  })
  return { name: `${gameName(edition)} player sheets`, theme, handouts }
}

function whoHasWhat(edition: Edition, team: Team, game: Game, numbers: ReadonlyMap<Level, number>): Block[] {
  const [{ project, t, language }, { party }] = [edition, game]
  const nameOf = playerNamer(team.members)
  const [patterns, teamLine] = [patternsOf(project, game), t('paper.team', { name: teamName(team) })]
  const names = (players: readonly string[]): string => t.format(list('commas', players.map(nameOf)))
  const patternLines = (level: Level): string[] =>
    [...groupBy([...(patterns.get(level) ?? [])], ([, pattern]) => [pattern])].map(
      ([pattern, holders]) => `${pattern}: ${names(holders.map(([member]) => member))}`,
    )
  const row = (level: Level, who: string): Block => ({
    node: (
      <Pair name={levelIn(level, language, kinds).name + (numbers.has(level) ? ` (${numbers.get(level)})` : '')}>
        {[who, ...patternLines(level)].filter(Boolean).join('\n')}
      </Pair>
    ),
  })
  // The team is named again, since its list may run on to another page.
  const label = (text: string): ReactNode => (
    <Prose>
      <strong>{text}</strong> · {teamLine}
    </Prose>
  )
  const placed = new Set(game.hands.flatMap(({ holders, everyone }) => [...holders.keys(), ...everyone]))
  return [
    heading(<Subtitle>{joined(t('paper.whoHasWhat'), teamLine)}</Subtitle>),
    ...handsAlongRoute(project, game).flatMap(({ object, puzzleOf, holders, everyone }) => {
      const holding = groupBy(party.players, (player) => [puzzleOf.get(player)])
      const rows = [
        ...[...holders.keys()].map((level) => row(level, names(holding.get(level) ?? []) || '–')),
        ...everyone.map((level) => row(level, t('paper.everyone'))),
      ]
      return table(label(stationName(edition, object)), rows)
    }),
    ...table(
      label(t('paper.patterns')),
      [...patterns].flatMap(([level, { size }]) => (size > 0 && !placed.has(level) ? row(level, '') : [])),
    ),
    ...paragraphsOf(party.lateJoiners.length > 0 ? t('paper.late', { names: names(party.lateJoiners) }) : ''),
  ]
}

function routeIn({ project, t }: Edition): Block[] {
  const route = routeOf(project.objects)
  if (route.stops.length < 2) return []
  return [
    heading(<Subtitle>{joined(t('paper.route'), formatDistance(route.metres))}</Subtitle>),
    { node: <RoutePlot route={route} {...PLOT} /> },
  ]
}

function cluesOf(edition: Edition): Block[] {
  const rows = Array.from(findsOf(edition).values(), (find) => ({
    node: <Pair name={find.name}>{[find.text, ...handingOver(edition, find)].filter(Boolean).join('\n')}</Pair>,
  }))
  return rows.length > 0 ? [heading(<Subtitle>{edition.t('paper.clues')}</Subtitle>), ...rows] : []
}

async function key(edition: Edition, choices: Choices, work: Work): Promise<Manuscript> {
  const { project, t } = edition
  const levels = keyPuzzles(project, choices.hasOthers)
  if (levels.length === 0) throw new InputError('This project has no levels, or only drafts. Add a level first.')
  const puzzles = inRange(levels, choices, 'puzzle')
  requireFew(puzzles.length)
  const numbers = new Map(levels.map((level, at) => [level, at + 1]))
  const hasStations = project.objects.some((object) => puzzlesAt(project, object).length > 0)
  const teams = hasStations ? chosenTeams(project, choices) : []
  const [theme, title] = [resolveTheme(project.theme), t('paper.key')]
  const blocks = [
    heading(<Title above={gameName(edition)} title={title} below={t('paper.private')} logo={theme.logo} />),
    ...routeIn(edition),
    ...teams.flatMap((team) => whoHasWhat(edition, team, gameOf(project, team), numbers)),
    ...cluesOf(edition),
    heading(<Subtitle>{t('paper.solutions')}</Subtitle>),
    ...(await answersOf(edition, puzzles, true, work)),
  ]
  const footer = joined(gameName(edition), title, t('paper.private'))
  return { name: `${gameName(edition)} answer key`, theme, handouts: [{ footer, blocks }] }
}

type Writer = (edition: Edition, choices: Choices, work: Work) => Manuscript | Promise<Manuscript>

/** Each throws an `InputError` that says what to do, if it has nothing to print or too much. */
export const WRITERS: Readonly<Record<Printout, Writer>> = { booklet, cards, sheets, key }
