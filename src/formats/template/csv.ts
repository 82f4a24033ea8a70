import type { Piece } from './pieces'
import { plainText } from './values'

const FORMULA = /^\s*[=+\-@]|^[\t\r]/
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/

interface Cell {
  /** As the template wrote it, for a cell that holds no value. */
  written: string
  text: string
  isQuoted: boolean
  hasValue: boolean
  startsWithValue: boolean
}

const newCell = (): Cell => ({ written: '', text: '', isQuoted: false, hasValue: false, startsWithValue: false })

/** Whichever the template itself uses first. */
function separatorOf(pieces: readonly Piece[]): string {
  const own = pieces.slice(0, 100).map((piece) => (piece.type === 'literal' ? piece.text : ''))
  return /[,;\t]/.exec(own.join('').replace(/"[^"]*"/g, ''))?.[0] ?? ','
}

/**
 * Quotes whole cells, so that a cell may be made of several values, with or without the template's own quotes.
 * With `onGuard`, a value that a spreadsheet would run as a formula gets an apostrophe.
 */
export function writeCsv(pieces: readonly Piece[], onGuard?: () => void): string[] {
  const [separator, cells] = [separatorOf(pieces), [] as string[]]
  let [cell, isInQuotes] = [newCell(), false]
  const finish = (ending: string): void => {
    let { text } = cell
    if (onGuard && cell.startsWithValue && FORMULA.test(text) && !NEGATIVE_NUMBER.test(text)) {
      text = `'${text}`
      onGuard()
    }
    if (cell.isQuoted || /[",;\t\n\r]/.test(text)) text = `"${text.replaceAll('"', '""')}"`
    cells.push((cell.hasValue ? text : cell.written) + ending)
    cell = newCell()
  }
  const takeLiteral = (character: string): void => {
    if (!isInQuotes && (character === separator || character === '\n')) {
      finish(character)
      return
    }
    if (character !== '"') cell.text += character
    else if (cell.isQuoted) {
      // Two quotes in a row close the cell and open it again, and stand for one.
      if (!isInQuotes) cell.text += character
      isInQuotes = !isInQuotes
    } else if (cell.hasValue || cell.text.trim()) cell.text += character
    else [cell.text, cell.isQuoted, isInQuotes] = ['', true, true]
    cell.written += character
  }
  for (const piece of pieces) {
    if (piece.type === 'literal') for (const character of piece.text) takeLiteral(character)
    else {
      cell.startsWithValue ||= cell.text.trim() === ''
      cell.hasValue = true
      cell.text += plainText(piece.value)
    }
  }
  finish('')
  return cells
}
