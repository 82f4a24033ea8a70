import type { ProofOf } from '@/core/checks/problem'
import type { Answer } from '@/core/devices/device'
import { compact } from '@/core/group'
import { withoutEditorData } from '@/core/notes/shipping'
import { resolvePars } from '@/core/play/stars'
import { propertiesOf, shippedProperties } from '@/core/project/properties'
import type { GameFlag, Level, Project } from '@/core/project/schema'
import { claimTag, needsMetBy } from '@/core/story/tag-names'
import { tagKey } from '@/core/story/tags'
import { listNames } from '@/core/text/words'
import script from '../../../resources/unreal/make_puzzle_assets.py?raw'
import header from '../../../resources/unreal/PuzzlewrightTypes.h?raw'
import { gameFlagRows } from '../unreal/game-flags'
import { DEVICES, type Device, NONE, originOf, rowNameFor, tagsOf } from '../unreal/names'
import { writeTagIni } from '../unreal/tag-ini'
import { textRows } from '../unreal/text-rows'
import { NO_ANSWER, puzzleRows, type Row, writeCsvTable, writeJsonTable } from '../unreal/write-rows'
import { type Bundle, nameLevels, refuseEmpty, sortOut } from './bundle'
import { whyUnfit } from './game'
import { unrealArt } from './unreal-art'

const deviceOf = (level: Level): Device | undefined => DEVICES.find(({ kind }) => kind.id === level.kind)
const answerOf = (level: Level): Answer => ({ ...NO_ANSWER, ...deviceOf(level)?.answerOf(level.board) })

const isNoTag = (tag: string): boolean => tag === '' || tagKey(tag) === tagKey(NONE)

function tagsIn(level: Level): string[] {
  const { tag, requiredFlag, onSolveFlag, onFailFlag } = level.config
  return [tag, requiredFlag, onSolveFlag, onFailFlag, ...answerOf(level).toggles]
}

function whyNoRow(level: Level): string | undefined {
  if (!deviceOf(level)) return 'DA_PuzzleData holds only the five devices'
  const unfit = whyUnfit(level)
  if (unfit) return unfit
  if (tagsIn(level).some((tag) => tag && isNoTag(tag))) return 'Unreal reads the tag "None" as no tag'
  const numbers = [...answerOf(level).inputs, level.config.maxAttempts ?? 0]
  return numbers.every((number) => (number | 0) === number) ? undefined : "a number is too large for Unreal's integers"
}

function rowsOf(project: Project, kept: ReadonlySet<Level>, proofOf: ProofOf): Row[] {
  const names = new Set([tagKey(NONE)])
  return [...tagsOf(project)].flatMap(([level, tag]) => {
    const device = kept.has(level) && deviceOf(level)
    if (!device) return []
    // A copy of an imported level has the original's row name and text keys, so it must be given new ones.
    const { row = '' } = originOf(level)
    const origin = names.has(tagKey(row)) ? {} : originOf(level)
    const name = claimTag(origin.row?.replace(/[\s"',]|^[=+\-@#]/g, '_') || rowNameFor(tag), names)
    const resolved = {
      parMoves: level.parMoves === 'auto' ? resolvePars(level, proofOf(level), project.settings).moves : undefined,
      properties: shippedProperties(project).length > 0 ? propertiesOf(project, level) : undefined,
    }
    return [
      {
        level,
        device,
        answer: answerOf(level),
        name,
        tag,
        origin,
        resolved,
        stored: withoutEditorData(project, level),
      },
    ]
  })
}

export function unrealBundle(project: Project, proofOf: ProofOf): Bundle {
  const { kept, leftOut } = sortOut(project, whyNoRow)
  refuseEmpty(kept, leftOut)
  const rows = rowsOf(project, kept, proofOf)
  const gameFlags = project.gameFlags.filter(({ flag, requires }) => ![flag, ...requires].some(isNoTag))
  const texts = textRows(project, rows)
  const tags = [
    ...rows.flatMap(({ level, tag }) => [tag, ...tagsIn(level), ...(deviceOf(level)?.tagsOf?.(level.board) ?? [])]),
    ...gameFlags.flatMap(({ flag, requires }) => [flag, ...requires]),
  ]
  const nestedOnly = rows
    .filter(({ answer }) => answer.times.length + answer.toggles.length > 0)
    .map(({ level }) => level)
  const absent = leftOut.map(({ level }) => level).filter(({ draft }) => !draft)
  const art = unrealArt(project, rows)
  return {
    files: compact([
      { path: 'DT_Puzzles.json', text: writeJsonTable(puzzleRows(rows, 'json')) },
      { path: 'DT_Puzzles.csv', text: writeCsvTable(puzzleRows(rows, 'csv')) },
      // Unreal refuses a table with no rows.
      gameFlags.length > 0 && { path: 'DT_GameFlags.json', text: writeJsonTable(gameFlagRows(gameFlags, 'json')) },
      gameFlags.length > 0 && { path: 'DT_GameFlags.csv', text: writeCsvTable(gameFlagRows(gameFlags, 'csv')) },
      texts.length > 0 && { path: 'DT_PuzzleTexts.json', text: writeJsonTable(texts) },
      { path: 'Config/Tags/Puzzlewright.ini', text: writeTagIni(tags) },
      { path: 'PuzzlewrightTypes.h', text: header },
      { path: 'make_puzzle_assets.py', text: script },
      ...art.files,
    ]),
    levels: rows.length,
    leftOut,
    notes: compact([
      nestedOnly.length > 0 &&
        `The flat fields cannot hold timings or toggles, so the game must read Solution for ${nameLevels(nestedOnly)}.`,
      ...art.notes,
      ...gameFlagNotes(project.gameFlags, gameFlags),
      ...missingSetters(absent, [...kept], gameFlags),
    ]),
  }
}

function gameFlagNotes(all: readonly GameFlag[], kept: readonly GameFlag[]): string[] {
  const names = (entries: readonly GameFlag[]): string => listNames([...new Set(entries.map(({ flag }) => flag))])
  const leftOut = all.filter((entry) => !kept.includes(entry))
  const byGame = kept.filter(({ box }) => !box)
  return [
    ...(byGame.length > 0 ? [`The game must set ${names(byGame)}. DT_GameFlags has the prerequisites.`] : []),
    ...(byGame.length < kept.length
      ? ['The story has joins, items or clues. Test each required flag against WithAutomaticFlags of DA_GameFlags.']
      : []),
    ...(leftOut.length > 0 ? [`Left out, as Unreal reads "None" as no tag: the game flag ${names(leftOut)}.`] : []),
  ]
}

/** The story was checked with all its levels. A flag that only an omitted level sets must now be set by the game. */
function missingSetters(absent: readonly Level[], kept: readonly Level[], gameFlags: readonly GameFlag[]): string[] {
  const needs = new Set(kept.map(({ config }) => tagKey(config.requiredFlag)))
  const prerequisites = new Set(gameFlags.flatMap(({ requires }) => requires.map(tagKey)))
  return absent.flatMap(({ name, config }) =>
    [config.onSolveFlag, config.onFailFlag].flatMap((flag) => {
      const isIn = (keys: ReadonlySet<string>): boolean => needsMetBy(flag).some((need) => keys.has(need))
      const waiting = isIn(needs) ? 'device' : isIn(prerequisites) && 'game flag'
      return waiting
        ? `A ${waiting} needs ${flag}, which "${name}" sets. That level is left out, so the game must set it.`
        : []
    }),
  )
}
