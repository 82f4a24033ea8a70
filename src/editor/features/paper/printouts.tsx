import type { ReactNode } from 'react'
import type { Game } from '@/core/distribution/game'
import { objectName } from '@/core/distribution/objects'
import { descriptionOf } from '@/core/distribution/places'
import { playerNamer, teamName } from '@/core/distribution/teams'
import { groupBy, sumOf } from '@/core/group'
import { levelIn, nameIn } from '@/core/languages/translate'
import { memoize } from '@/core/memo'
import { list } from '@/core/messages/message'
import { findLevel, findPack } from '@/core/project/lookup'
import type { Level, QuestObject, Team } from '@/core/project/schema'
import { InputError } from '@/core/text/input-error'
import { resolveTheme, type ShownTheme } from '@/core/theme/theme'
import { kinds } from '@/kinds/rules'
import {
  type Choices,
  chosenTeams,
  gameOf,
  inRange,
  keyPuzzles,
  type Numbered,
  type Printout,
  patternsOf,
  puzzlesAt,
  requireFew,
} from './contents'
import type { Edition } from './edition'
import { Cover, Pair, Place, Prose, Subtitle, Title } from './headings'
import { Answer, Puzzle } from './Puzzle'
import { solutionsOf } from './solutions'
import type { Work } from './work'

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
    const aside = isKey && pack ? nameIn(pack, edition.language) : undefined
    return solution ? { level, node: <Answer {...{ edition, level, number, solution, aside }} hasHints={isKey} /> } : []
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
      node: <Puzzle {...{ edition, level, number }} hasRoom />,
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
  const stations = inRange(project.objects, choices, 'station')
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
  return `${project.objects.indexOf(object) + 1}. ${objectName(object)}`
}

function sheets(edition: Edition, choices: Choices): Manuscript {
  const { project, t } = edition
  requireStations(edition)
  const players = chosenTeams(project, choices).flatMap((team) => {
    const game = gameOf(project, team)
    const [{ party, hands }, nameOf, patterns] = [game, playerNamer(team.members), patternsOf(project, game)]
    const stops = hands.filter(({ holders, everyone }) => holders.size + everyone.length > 0)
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
  const nothing = { node: <Prose>{t('paper.nothingHere')}</Prose> }
  const stop = memoize((object: QuestObject) => [
    heading(<Subtitle>{stationName(edition, object)}</Subtitle>),
    heading(<Place object={object} />),
  ])
  const handouts = chosen.map(({ team, player, name, stops, patterns }): Handout => {
    const teamLine = t('paper.team', { name: teamName(team) })
    const blocks = stops.flatMap(({ object, puzzleOf, everyone }) => {
      const own = puzzleOf.get(player)
      const puzzles = [...(own && !everyone.includes(own) ? [own] : []), ...everyone].map((level) =>
        copyOf(
          level,
          joined(everyone.includes(level) ? t('paper.everyone') : '', patterns.get(level)?.get(player) ?? ''),
        ),
      )
      return [...stop(object), ...(puzzles.length > 0 ? puzzles : [nothing])]
    })
    return {
      footer: joined(teamLine, name),
      blocks: [
        heading(<Title above={joined(gameName(edition), teamLine)} title={name} logo={theme.logo} />),
        ...blocks,
      ],
    }
  })
  return { name: `${gameName(edition)} player sheets`, theme, handouts }
}

function whoHasWhat(edition: Edition, team: Team, game: Game, numbers: ReadonlyMap<Level, number>): Block[] {
  const [{ project, t, language }, { party, hands }] = [edition, game]
  const nameOf = playerNamer(team.members)
  const patterns = patternsOf(project, game)
  const names = (players: readonly string[]): string => t.format(list('commas', players.map(nameOf)))
  const patternLines = (level: Level): string[] =>
    [...groupBy([...(patterns.get(level) ?? [])], ([, pattern]) => [pattern])].map(
      ([pattern, holders]) => `${pattern}: ${names(holders.map(([member]) => member))}`,
    )
  const row = (level: Level, who: string): Block => ({
    node: (
      <Pair name={`${levelIn(level, language, kinds).name} (${numbers.get(level)})`}>
        {[who, ...patternLines(level)].join('\n')}
      </Pair>
    ),
  })
  return [
    heading(<Subtitle>{joined(t('paper.whoHasWhat'), t('paper.team', { name: teamName(team) }))}</Subtitle>),
    ...hands.flatMap(({ object, puzzleOf, holders, everyone }) => {
      const holding = groupBy(party.players, (player) => [puzzleOf.get(player)])
      const rows = [
        ...[...holders.keys()].map((level) => row(level, names(holding.get(level) ?? []) || '–')),
        ...everyone.map((level) => row(level, t('paper.everyone'))),
      ]
      return rows.length > 0
        ? [
            heading(
              <Prose>
                <strong>{stationName(edition, object)}</strong>
              </Prose>,
            ),
            ...rows,
          ]
        : []
    }),
    ...paragraphsOf(party.lateJoiners.length > 0 ? t('paper.late', { names: names(party.lateJoiners) }) : ''),
  ]
}

function cluesOf({ project, t }: Edition): Block[] {
  // A box that needs any of several things has an entry for each.
  const boxes = [...new Map(project.gameFlags.flatMap(({ flag, box }) => (box?.text ? [[flag, box]] : []))).values()]
  const rows = boxes.map(({ name = '', text = '' }) => ({ node: <Pair name={name}>{text}</Pair> }))
  return rows.length > 0 ? [heading(<Subtitle>{t('paper.clues')}</Subtitle>), ...rows] : []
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
