import type { ProofOf } from '@/core/checks/problem'
import { hashText } from '@/core/hash'
import type { Project } from '@/core/project/schema'
import { printJson, printJsonLine } from '@/core/text/json'
import type { Bundle } from './bundle'
import { gameOf } from './game'
import type { GameLevel } from './game-schema'

const PACKAGE = 'com.puzzlewright.levels'
/** The two forms that `Texture2D.LoadImage` reads. */
const ICON = /^data:image\/(?:png|jpeg);base64,(.*)$/s
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d|cvs)$/

/** By id, since Unity breaks every reference to a file that changes its name. */
function fileStemFor(id: string): string {
  const isSafe = /^[a-z\d][a-z\d_-]{0,39}$/.test(id) && !RESERVED_ON_WINDOWS.test(id)
  return isSafe ? id : `${id.replace(/[^\w-]/g, '_').slice(0, 40)}-${hashText(id)}`
}

/** A game finds a board's list by this name, so an imported id stays as it is in any script. */
function listStemFor(id: string): string {
  return /^[\p{Ll}\p{Lo}\p{M}\d-]{1,60}$/u.test(id) && !RESERVED_ON_WINDOWS.test(id) ? id : fileStemFor(id)
}

/** `JsonUtility` reads no dictionary and no value of varying shape, so those go as lists and as text. */
function unityLevel({ id, name, board, solution, tutorial, properties, ...rest }: GameLevel): object {
  return {
    levelId: id,
    displayName: name,
    ...rest,
    levelData: printJsonLine(board),
    solution: solution.map(printJsonLine),
    tutorial: tutorial.map((step) => ({ ...step, move: step.move === undefined ? '' : printJsonLine(step.move) })),
    properties: Object.entries(properties).map(([key, value]) => ({ name: key, value: String(value) })),
  }
}

export function unityBundle(project: Project, proofOf: ProofOf): Bundle {
  const { game, ...rest } = gameOf(project, proofOf)
  const stems = new Set<string>()
  const files = game.packs.map((pack, order) => {
    let stem = fileStemFor(pack.id)
    // Only a forced export has two packs with one id.
    while (stems.has(stem)) stem += '_'
    stems.add(stem)
    const data = {
      format: game.format,
      packId: pack.id,
      displayName: pack.name,
      order,
      isLocked: pack.locked,
      starsToUnlock: pack.starsToUnlock,
      undoLimit: game.settings.undoLimit,
      freeHints: game.settings.freeHints,
      autoHintDelay: game.settings.hintDelay,
      gameFlags: game.gameFlags,
      levels: pack.levels.map(unityLevel),
      icon: ICON.exec(pack.icon)?.[1] ?? '',
    }
    return { path: `${stem}.puzzlepack`, text: `${printJson(data)}\n` }
  })
  const notes = game.packs
    .filter(({ icon }) => icon && !ICON.test(icon))
    .map(({ name }) => `Unity reads only PNG and JPEG, so "${name}" has no icon. Choose its icon again in the editor.`)
  const lists = (game.wordLists ?? []).flatMap(({ id, words, notice }) => [
    { path: `${listStemFor(id)}.words.txt`, text: `${words.join('\n')}\n` },
    ...(notice ? [{ path: `${listStemFor(id)}.licence.txt`, text: notice }] : []),
  ])
  return { ...rest, files: [...files, ...lists], notes }
}

export function unityPackageBundle(): Bundle {
  const sources = import.meta.glob<string>('../../../resources/unity/**/*', {
    query: '?raw',
    import: 'default',
    eager: true,
  })
  const files = Object.entries(sources).map(([path, text]) => ({
    path: path.replace(/.*resources\/unity/, PACKAGE),
    text,
  }))
  return { files, levels: 0, leftOut: [], notes: [] }
}
