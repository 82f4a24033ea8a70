const WORDS: ReadonlyMap<string, string> = new Map([
  ['onSolveFlag', 'solve flag'],
  ['onFailFlag', 'fail flag'],
  ['maxMoves', 'move limit'],
  ['maxAttempts', 'number of attempts'],
])

/** A key of the project file as a designer would say it. A key that is not ours stays as it is. */
export function fieldInWords(key: string): string {
  const isOurs = /^[a-z]+([A-Z][a-z]+)+$/.test(key)
  return WORDS.get(key) ?? (isOurs ? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`) : key)
}
