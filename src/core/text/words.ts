export function formatNumber(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',')
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`
}

/** A plural unit as it follows a typed number. */
export function unitFor(typed: string, unit: string): string {
  return typed === '1' ? unit.replace(/ies$/, 'y').replace(/(?<=[^s])s$/, '') : unit
}

/** Reads a typed number, with a point or a comma before its decimals. */
export function parseDecimal(typed: string): number | undefined {
  const text = typed.trim().replace(',', '.')
  return /^-?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined
}

/** "Level 3" for the stem "Level": the first name from `start` up that is not taken. */
export function numberedName(stem: string, taken: readonly string[]): string {
  const names = new Set(taken)
  let number = taken.length + 1
  while (names.has(`${stem} ${number}`)) number++
  return `${stem} ${number}`
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export function firstUnused(
  taken: Pick<ReadonlySet<string>, 'has'>,
  wanted: string,
  numbered: (number: number) => string,
): string {
  let text = wanted
  for (let number = 2; taken.has(text); number++) text = numbered(number)
  return text
}

export const UNTITLED = 'Untitled'

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path
}

export function fileStem(path: string): string {
  return fileName(path).replace(/(?<=.)\.[^.]*$/, '')
}

const MAX_NAMED = 4

/** "A, B and C", cut short where the list is long. */
export function listNames(names: readonly string[], most: number = MAX_NAMED): string {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${formatNumber(names.length - most + 1)} more`] : names
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('')
}

/** A share just above 0% or just below 100% is never rounded to those values. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.001) return 'under 0.1%'
  if (share < 1 && share > 0.999) return 'over 99.9%'
  return `${Number((share * 100).toFixed(share < 0.1 || share > 0.99 ? 1 : 0))}%`
}

/** In the whole seconds that a clock would show. */
export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds)
  if (whole < 60) return `${whole} s`
  return `${formatNumber(Math.floor(whole / 60))} min${whole % 60 > 0 ? ` ${whole % 60} s` : ''}`
}

/** A name that every system takes for a file. */
export function safeFileStem(name: string): string {
  return name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-').slice(0, 60) || UNTITLED
}

/** The first few, and then a sentence that counts the rest. */
export function firstNotes(notes: readonly string[], most: number): readonly string[] {
  return notes.length > most ? [...notes.slice(0, most), `And ${plural(notes.length - most, 'other')}.`] : notes
}
