import type { ProofOf } from '@/core/checks/problem'
import { soundImage } from '@/core/images/read'
import type { Kinds } from '@/core/kind'
import { stakesOf } from '@/core/play/stakes'
import { doesTimeCount, resolvePars } from '@/core/play/stars'
import { writtenHints } from '@/core/project/hints'
import { gameIdOf } from '@/core/project/lookup'
import { propertiesOf } from '@/core/project/properties'
import { type Level, type Project, storedId } from '@/core/project/schema'
import { withoutSetAside } from '@/core/project/set-aside'
import { type Proof, readBoard, readPlayable, verdictOf } from '@/core/proof'
import { bindKinds } from '@/core/resources/bind'
import type { ResourceLists } from '@/core/resources/registry'
import { missingResource } from '@/core/resources/resolve'
import { isRecord, printJson } from '@/core/text/json'
import { kinds } from '@/kinds/rules'
import { tagsOf } from '../unreal/names'
import { artFor, exportedId, spritesOf, themeOf } from './art'
import { type Bundle, refuseEmpty, sortOut } from './bundle'
import { EXPORT_MARK, type Game, type GameLevel, gameSchema } from './game-schema'
import { engineLanguages } from './languages'
import { engineLists } from './resources'

export function whyUnfit(level: Level, lists: Partial<ResourceLists> = {}): string | undefined {
  const reading = readPlayable(level, bindKinds(lists, kinds))
  if (reading.type === 'unknown-kind') return 'this version does not know the kind'
  if (reading.type === 'invalid') return 'the board cannot be played'
  return reading.kind.isExternal ? 'only the quest app knows the rules' : undefined
}

/** Fills in the board's defaults and what its kind adds, so that a game need not know them. Unknown keys are kept. */
function withDefaults(level: Level, bound: Kinds): unknown {
  const reading = readBoard(level, bound)
  return reading.type === 'read' && isRecord(level.board) && isRecord(reading.board)
    ? { ...level.board, ...reading.board, ...reading.kind.forEngines?.board(reading.board) }
    : level.board
}

function gameLevel(project: Project, level: Level, tag: string, proof: Proof | undefined): GameLevel {
  const solved = proof?.type === 'solved' ? proof : undefined
  return {
    ...level,
    id: storedId(level),
    board: withoutSetAside(withDefaults(level, bindKinds(project, kinds))),
    parMoves: resolvePars(level, proof, project.settings).moves,
    timeCounts: doesTimeCount(level, project.settings),
    verdict: verdictOf(proof),
    solution: [...(solved?.solution ?? [])],
    solutionMoves: solved?.moves ?? 0,
    optimal: solved?.optimal ?? false,
    config: { ...stakesOf(level, kinds.get(level.kind)), tag },
    properties: propertiesOf(project, level),
    hints: writtenHints(level.hints),
    tutorial: [...level.tutorial],
    sprites: spritesOf(project, level),
  }
}

/** The project as an engine gets it, with its images' files. A pack with no level to give is left out. */
export function gameOf(project: Project, proofOf: ProofOf, prepared: Kinds): Bundle & { game: Game } {
  const { kept, leftOut } = sortOut(project, (level) => {
    const missing = missingResource(level, project, kinds)
    return missing ? `the ${missing} is missing` : whyUnfit(level, project)
  })
  refuseEmpty(kept, leftOut)
  const tags = tagsOf(project)
  const packs = project.packs.map((pack) => ({
    ...pack,
    id: storedId(pack),
    icon: soundImage(project.images, pack.icon)?.data ?? '',
    iconImage: exportedId(project, pack.icon),
    theme: themeOf(project, pack.theme),
    levels: pack.levels
      .filter((level) => kept.has(level))
      .map((level) => gameLevel(project, level, tags.get(level) ?? '', proofOf(level))),
  }))
  const { images, files, notes } = artFor(project, [...kept])
  // The schema drops the editor's own keys, and puts the rest in its order.
  const game = gameSchema.parse({
    ...project,
    ...engineLists([...kept], project, prepared),
    images: images.length > 0 ? images : undefined,
    gameFlags: project.gameFlags.map(({ flag, requires, box }) => ({
      ...box,
      flag,
      requires,
      ...(box && { automatic: true }),
    })),
    theme: themeOf(project),
    languages: engineLanguages(project, kept),
    type: EXPORT_MARK,
    format: 1,
    id: gameIdOf(project),
    packs: packs.filter(({ levels }) => levels.length > 0),
  })
  return { game, levels: kept.size, leftOut, files, notes }
}

export function jsonBundle(project: Project, proofOf: ProofOf, prepared: Kinds): Bundle {
  const { game, ...rest } = gameOf(project, proofOf, prepared)
  return { ...rest, files: [{ path: 'puzzles.json', text: `${printJson(game)}\n` }, ...rest.files] }
}
