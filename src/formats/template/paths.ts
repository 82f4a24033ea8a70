import { fileNameKey, isPortableName } from '@/core/text/file-names'
import { safeFileStem } from '@/core/text/words'
import { IMAGE_FOLDER } from '../export/bundle'
import { mistakeAt, type Piece } from './pieces'
import { plainText } from './values'

/** In bytes. Most disks allow 255, and a file is staged under a longer name. */
const LONGEST_NAME = 200
const LONGEST_PATH = 800
const encoder = new TextEncoder()

/** A value never adds a folder, and is changed until every system takes it. The template's own text must be right. */
export function pathOf(pieces: readonly Piece[], line: number): string {
  const textOf = (piece: Piece, inserted: (text: string) => string): string =>
    piece.type === 'literal' ? piece.text : inserted(plainText(piece.value))
  const own = pieces.map((piece) => textOf(piece, () => 'x')).join('')
  if (/^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(own))
    throw mistakeAt(
      line,
      'A file must be inside the export\'s folder, so its name cannot have ".." or start at the root.',
    )
  const portable = (text: string): string => text && safeFileStem(text).replace(/\p{Cs}/gu, '')
  const path = pieces.map((piece) => textOf(piece, portable)).join('')
  if (!own.replace(/^\.\//, '').split('/').every(isPortableName))
    throw mistakeAt(line, `"${path}" is not a name that every system takes. Write / between folders.`)
  const names = (own.startsWith('./') ? path.slice(2) : path).split('/').map((name) => {
    const ended = name.replace(/[. ]$/, '_')
    return isPortableName(ended) ? ended : `_${ended}`
  })
  if (path.length > LONGEST_PATH || names.some((name) => encoder.encode(name).length > LONGEST_NAME))
    throw mistakeAt(line, `"${path.slice(0, 60)}…" is too long for a file's name.`)
  if (names.length > 1 && fileNameKey(names[0] ?? '') === IMAGE_FOLDER)
    throw mistakeAt(line, `The folder "${IMAGE_FOLDER}" is kept for the project's images. Choose another.`)
  return names.join('/')
}

/** The names in use, as Windows and macOS see them. */
export class TakenPaths {
  private readonly taken = new Map<string, { path: string; isFolder: boolean; by: string }>()

  /** `by` says what the file is for, such as `level "Dawn"`. */
  claim(file: string, by: string, line: number): void {
    const names = file.split('/')
    for (let depth = 1; depth <= names.length; depth++) {
      const [path, isFolder] = [names.slice(0, depth).join('/'), depth < names.length]
      const other = this.taken.get(fileNameKey(path))
      if (!other) this.taken.set(fileNameKey(path), { path, isFolder, by })
      else if (!(isFolder && other.isFolder && other.path === path)) {
        const where = other.path === path ? path : `${other.path} and ${path}, which Windows and macOS take for one`
        const advice = 'Give each a name of its own, as {{ level.fileStem }} and {{ pack.fileStem }} do.'
        throw mistakeAt(line, `Both ${other.by} and ${by} would be written to ${where}. ${advice}`)
      }
    }
  }
}
