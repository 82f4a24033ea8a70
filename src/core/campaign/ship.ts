import { cascade, inheritedSkin, isBare, narrowSkin, type Skin } from '../art/skin'
import type { ProofOf } from '../checks/problem'
import { shownImages } from '../images/shown'
import type { Kinds } from '../kind'
import { boardTextsIn, levelIn, nameIn, rulesTextsIn, targetsOf } from '../languages/translate'
import { stakesOf } from '../play/stakes'
import { resolvePars } from '../play/stars'
import { writtenHints } from '../project/hints'
import { allLevels, gameIdOf, gateOf, idsOf } from '../project/lookup'
import type { Level, Project, Settings } from '../project/schema'
import { withoutSetAside } from '../project/set-aside'
import { type Proof, readBoard, readPlayable, whyUnplayable } from '../proof'
import { bindKinds } from '../resources/bind'
import { collectResources, listsOf, missingResource } from '../resources/resolve'
import { isSameJson } from '../text/json'
import { resolveTheme } from '../theme/theme'
import type { ShippedGame, ShippedLevel, ShippedPack, ShippedTranslation } from './shipped'

/** Why a level cannot be played, if it cannot. `kinds` must be bound. */
export function obstacleIn(level: Level, kinds: Kinds): string | undefined {
  const reading = readPlayable(level, kinds)
  if (reading.type !== 'read') return whyUnplayable(level, reading)
  const { kind, board } = reading
  return kind.status(board, kind.start(board, '')) === 'won'
    ? 'This level starts already solved, so there is nothing to play.'
    : undefined
}

/** Returns undefined if the level cannot be played. `kinds` must be bound. `inherited` lies under its own skin. */
export function shipLevel(
  level: Level,
  proof: Proof | undefined,
  settings: Settings,
  kinds: Kinds,
  inherited?: Skin,
): ShippedLevel | undefined {
  const reading = readBoard(level, kinds)
  if (reading.type !== 'read' || obstacleIn(level, kinds)) return undefined
  const { kind, board } = reading
  const { id, name, maxMoves, budget, tutorial, clue } = level
  const hints = writtenHints(level.hints)
  const pars = resolvePars(level, proof, settings)
  const looks = cascade(inherited, level.skin)
  const skin = isBare(looks) ? looks : narrowSkin(looks, kind.slots?.(board) ?? [])
  return {
    id,
    name,
    kind: kind.id,
    board: withoutSetAside(board),
    maxMoves,
    undoLimit: settings.undoLimit,
    stakes: stakesOf(level, kind),
    pars,
    budget,
    tutorial,
    ...(clue.trim() && { clue }),
    ...(hints.length > 0 && { hints }),
    ...(!isBare(skin) && { skin }),
  }
}

/** Has only what these packs hold, so that a build gives away no text of a level that it leaves out. */
function shipTranslation(
  project: Project,
  packs: readonly ShippedPack[],
  language: string,
  ship: (level: Level, translated: Level) => ShippedLevel | undefined,
  kinds: Kinds,
): ShippedTranslation {
  const shipped = new Map(packs.flatMap(({ levels }) => levels.map((level) => [level.id, level])))
  const levels = allLevels(project).filter(({ id }) => shipped.has(id))
  const packIds = new Set(packs.flatMap(({ id, levels }) => (levels.length > 0 ? id : [])))
  const differences = (level: Level): [string, Partial<ShippedLevel>][] => {
    const translated = levelIn(level, language, kinds)
    if (translated === level) return []
    const original: Record<string, unknown> = { texts: {}, ...shipped.get(level.id) }
    const fields = Object.entries({ ...ship(level, translated), texts: boardTextsIn(level, language, kinds) })
    return [[level.id, Object.fromEntries(fields.filter(([key, value]) => !isSameJson(value, original[key])))]]
  }
  return {
    language,
    name: nameIn(project, language),
    texts: rulesTextsIn(project, levels, language, kinds),
    packs: project.packs.filter(({ id }) => packIds.has(id)).map((pack) => [pack.id, nameIn(pack, language)]),
    levels: levels.flatMap(differences),
  }
}

/** Drafts, levels that cannot be played, and packs with nothing else are left out. */
export function shipGame(project: Project, proofOf: ProofOf, registry: Kinds): ShippedGame {
  const kinds = bindKinds(project, registry)
  const { name, settings, gameFlags } = project
  const isFit = (level: Level): boolean => !level.draft && !missingResource(level, project, kinds)
  // A proof is known by the level itself, and not by a translated copy.
  const ship = (level: Level, translated = level): ShippedLevel | undefined =>
    shipLevel(translated, proofOf(level), settings, kinds, inheritedSkin(project, level))
  const packs = project.packs.map((pack) => ({
    id: pack.id,
    name: pack.name,
    icon: pack.icon,
    theme: resolveTheme(project.theme, pack.theme),
    gate: gateOf(pack),
    levels: pack.levels.flatMap((level) => (isFit(level) && ship(level)) || []),
  }))
  const levels = packs.flatMap((pack) => pack.levels)
  const { freeHints, hintDelay } = settings
  return {
    id: gameIdOf(project),
    name,
    theme: resolveTheme(project.theme),
    freeHints,
    hintDelay,
    gameFlags,
    ...listsOf(collectResources(levels, project, kinds)),
    images: shownImages(project, idsOf(levels), kinds),
    packs: packs.filter(({ levels }) => levels.length > 0),
    language: project.language,
    translations: targetsOf(project).map((tag) => shipTranslation(project, packs, tag, ship, kinds)),
  }
}
