// A row's stamp is a short digest of each of its cells as they were exported. It tells a cell that nobody touched from
// an edit, even after the project has changed. The digests are a set, so columns can be moved or removed.
import { hashText } from '@/core/hash'
import { comparable } from '../texts/file'

const SIZE = 4
/** The letter keeps a spreadsheet from taking it for a number. */
const STAMP = new RegExp(`^x(?:[0-9a-z]{${SIZE}})+$`, 'i')

export function digestOfCell(heading: string, text: string): string {
  return hashText(`${heading}\n${comparable(text)}`).slice(-SIZE)
}

export const stampOf = (digests: readonly string[]): string => `x${digests.join('')}`

/** Whether the column held this text when the row was exported. */
export type WasExported = (heading: string, text: string) => boolean

/** Nothing if the cell is no stamp. */
export function readStamp(cell: string): WasExported | undefined {
  if (!STAMP.test(cell)) return undefined
  const stamp = cell.toLowerCase()
  return (heading, text) => {
    const digest = digestOfCell(heading, text)
    for (let at = 1; at < stamp.length; at += SIZE) if (stamp.startsWith(digest, at)) return true
    return false
  }
}
