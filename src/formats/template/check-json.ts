import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser'
import { unlessThrown } from '@/core/text/input-error'
import { mistakeAt, type Piece } from './pieces'

const FAULTS: Readonly<Record<string, string>> = {
  CommaExpected: 'A comma is missing',
  ColonExpected: 'A colon is missing',
  ValueExpected: 'A value is missing',
  PropertyNameExpected: 'A name in double quotes is missing',
  CloseBraceExpected: 'A closing } is missing',
  CloseBracketExpected: 'A closing ] is missing',
  UnexpectedEndOfString: 'A closing quote is missing',
  EndOfFileExpected: 'There is more text after the end',
  InvalidCommentToken: 'JSON has no comments, and there is one',
}
const SHOWN = 24

function firstFault(text: string): { code: string; offset: number } {
  let fault = { code: '', offset: 0 }
  const onError = (code: ParseErrorCode, offset: number): never => {
    fault = { code: printParseErrorCode(code), offset }
    throw new Error('The first is enough.')
  }
  unlessThrown(() => visit(text, { onError }, { disallowComments: true }))
  return fault
}

/** Throws if the text is not JSON, with the template's line that wrote the fault. `texts` has one text for each piece. */
export function checkJson(path: string, pieces: readonly Piece[], texts: readonly string[]): void {
  const text = texts.join('')
  if (unlessThrown(() => JSON.parse(text)) !== undefined) return
  const fault = firstFault(text)
  const before = text.slice(0, fault.offset).trimEnd()
  const isSpareComma = before.endsWith(',') && /[\]}]/.test(text.charAt(fault.offset))
  // What is missing belongs after the text before it.
  const offset = isSpareComma || /^(Comma|Close)/.test(fault.code) ? Math.max(0, before.length - 1) : fault.offset
  let [at, start] = [0, 0]
  while (at < pieces.length - 1 && start + (texts[at]?.length ?? 0) <= offset) start += texts[at++]?.length ?? 0
  const piece = pieces[at]
  const linesIn = piece?.type === 'literal' && piece.isSource ? text.slice(start, offset).split('\n').length - 1 : 0
  const near = text.slice(Math.max(0, offset - SHOWN), offset + SHOWN).replace(/\s+/g, ' ')
  const reason = isSpareComma
    ? 'A comma follows the last item. Write it as {% unless forloop.last %},{% endunless %}'
    : piece?.type === 'value' && typeof piece.value === 'string' && offset === start
      ? 'This text needs quotes around it, or "| json"'
      : `${FAULTS[fault.code] ?? 'It goes wrong'} near: ${near.trim()}`
  throw mistakeAt((piece?.line ?? 1) + linesIn, `${path} would not be valid JSON. ${reason}`)
}
