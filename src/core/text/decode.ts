import { InputError } from './input-error'

export const MAX_FILE_BYTES = 64 * 1024 * 1024

export function refuseOversized(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new InputError(`The file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`)
}

/** The one place where bytes become text: UTF-8, or UTF-16 by its mark, with every line ending turned into LF. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes)
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    const lines = normalizeLines(new TextDecoder(encoding).decode(bytes)).split('\n')
    const line = lines.findIndex((candidate) => candidate.includes('\uFFFD')) + 1
    throw new InputError('This is not UTF-8 or UTF-16 text. If it is a text file, save it again as UTF-8.', { line })
  }
  if (text.includes('\0')) throw new InputError('This is not a text file. If it is one, save it again as UTF-8.')
  return normalizeLines(text)
}

export function normalizeLines(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  return 'utf-8'
}

/** Git leaves these in a file that it could not merge. */
export function refuseConflictMarkers(text: string): void {
  const marker = /^(<{7,}|>{7,})( .*)?$/m.exec(text)
  if (!marker) return
  throw new InputError(
    'The file has git\'s conflict markers. Abort the merge, set up "puzzlewright merge" as git\'s merge driver, and merge again.',
    { line: text.slice(0, marker.index).split('\n').length },
  )
}
