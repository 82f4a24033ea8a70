import { isUtf8 } from 'node:buffer'
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js'
import { InvalidArgumentError, Option } from 'commander'
import { decodeText, isAlwaysUnicode } from '@/core/text/decode'
import { InputError, inFile } from '@/core/text/input-error'
import type { Source } from '@/formats/import'
import { mapFormat } from '@/kinds/files'
import { readCompanions } from '../files/companions'
import { readText } from '../files/disk'
import { readExistingBytes } from '../files/undecoded'

export interface EncodingOption {
  readonly encoding?: string
}

export function encodingOption(of = 'a file'): Option {
  return new Option('--encoding <name>', `the encoding of ${of} that is not UTF-8, such as windows-1252`).argParser(
    parseEncoding,
  )
}

function parseEncoding(name: string): string {
  const encoding = normalizeEncoding(name)
  // "replacement" is what the Encoding Standard returns for encodings that it refuses to decode.
  if (encoding && encoding !== 'replacement') return encoding
  throw new InvalidArgumentError('It must be an encoding such as windows-1252, iso-8859-2, macintosh or shift_jis.')
}

/** Reads a file that the user named, in the encoding that they named. */
export async function readInput(path: string, { encoding }: EncodingOption): Promise<Source> {
  if (isAlwaysUnicode(path)) return readText(path)
  const bytes = await readExistingBytes(path)
  try {
    const text = inFile(path, () => decodeText(bytes, encoding))
    if (encoding && !encoding.startsWith('utf') && isUtf8(bytes) && text !== decodeText(bytes))
      printNotes([`${path} is also valid UTF-8. If its letters come out wrong, read it without --encoding.`])
    return mapFormat.recognises(text)
      ? { path, text, companions: await readCompanions({ path, text }) }
      : { path, text }
  } catch (error) {
    if (!(error instanceof InputError && error.where.needsEncoding)) throw error
    throw new InputError(
      `${error.reason} Or name its encoding with --encoding NAME. Excel's plain CSV is windows-1252 in Western Europe and the Americas.`,
      error.where,
    )
  }
}

/** If a file is ambiguous, adds the flags that would resolve it to the error message. */
export function namingFlags<Result>(read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof InputError && error.where.choices)) throw error
    const lines = error.where.choices.map(({ label, options }) => {
      const flags = Object.entries(options).map(
        ([name, value]) =>
          `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()} ${/^[\p{L}\d]+$/u.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`,
      )
      return `  ${flags.join(' ').padEnd(20)} ${label}`
    })
    throw new InputError([`${error.reason} Add one of these:`, ...lines].map(printable).join('\n'), error.where)
  }
}

/** Removes control characters, so that text from a file cannot send escape sequences to the terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ')

export function printNotes(notes: readonly string[]): void {
  for (const note of notes) console.error(printable(note))
}
