// An SVG does not wrap text, and another program will set it in another font, so widths are estimated generously.

const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Extended_Pictographic}\u3000-\u303f\u30fc\uff00-\uffef]|[MW@%Ш-Щ]/u
const graphemes = new Intl.Segmenter('en')
const words = new Intl.Segmenter('en', { granularity: 'word' })

const split = (segmenter: Intl.Segmenter, text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment)

function letterWidth(letter: string): number {
  if (WIDE.test(letter)) return 1.05
  if (/[\sil.,:;'’!|]/.test(letter)) return 0.3
  return /[\p{Lu}mw]/u.test(letter) ? 0.78 : 0.6
}

/** In ems. */
export function textWidth(text: string): number {
  return split(graphemes, text).reduce((sum, letter) => sum + letterWidth(letter), 0)
}

/** Breaks between words, and inside one only if it is longer than a line. Punctuation stays with the word before it. */
export function wrapText(text: string, ems: number): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines = ['']
    let used = 0
    for (const piece of split(words, paragraph).flatMap((word) =>
      textWidth(word) > ems ? split(graphemes, word) : word,
    )) {
      const width = textWidth(piece)
      const overhang = /^[\s\p{Po}\p{Pe}\p{Pf}]$/u.test(piece) ? 1.1 : 0
      if (used > 0 && used + width > ems + overhang) {
        lines.push('')
        used = 0
      }
      lines[lines.length - 1] += piece
      used += width
    }
    return lines.map((line) => line.trim())
  })
}
