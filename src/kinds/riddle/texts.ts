import { type BoardTexts, type SourceText, translatedIn } from '@/core/languages/text'
import { type Board, choicesOf, hasChoices, MAX_LETTERS, type NearMiss } from './board'
import { isBlank, isSameAnswer } from './compare'
import type { Move } from './rules'

/** Its source is the main answer alone, so that accepting another one outdates no translation. */
export function answersText(board: Board): SourceText {
  const [source = '', ...others] = board.answers
  if (hasChoices(board)) return { field: 'answers', source, label: 'Right choice' }
  const label = others.length > 0 ? `Answers (also: ${others.join(', ')})` : 'Answers'
  return { field: 'answers', source, label, form: 'lines' }
}

export function textsOf(board: Board): SourceText[] {
  const { question, picture, pictureWords = '', wrongChoices, nearMisses } = board
  return [
    { field: 'question', source: question, label: 'Question' },
    { field: 'picture', source: picture ? pictureWords : '', label: 'Description of the picture' },
    answersText(board),
    ...wrongChoices.map((source, at) => ({ field: 'choice', source, label: `Wrong choice ${at + 1}`, isListed: true })),
    ...nearMisses.flatMap(({ answer, reply }, at): SourceText[] => [
      { field: 'miss', source: answer, label: `Near miss ${at + 1}`, isListed: true, form: 'lines' },
      { field: 'reply', source: reply, label: `Reply to "${answer}"`, isListed: true },
    ]),
  ]
}

function linesIn(texts: BoardTexts | undefined, field: string, source: string): string[] {
  const translated = translatedIn(texts, field, source)
  return translated === source ? [source] : translated.split(/\s*\n\s*/).filter((line) => !isBlank(line))
}

export function shownAnswer({ answers: [main = ''] }: Board, texts?: BoardTexts): string {
  return linesIn(texts, 'answers', main)[0] ?? main
}

/** The shown one first. An answer in the project's own language is right in every other. */
export function acceptedAnswers({ answers }: Board, texts?: BoardTexts): string[] {
  return [...new Set([...linesIn(texts, 'answers', answers[0] ?? ''), ...answers])]
}

export function shownChoices(board: Board, texts?: BoardTexts): string[] {
  return choicesOf(board).map((choice, at) =>
    at > 0 ? translatedIn(texts, 'choice', choice) : shownAnswer(board, texts),
  )
}

export function shownReply(nearMiss: NearMiss | undefined, texts?: BoardTexts): string | undefined {
  return (nearMiss && translatedIn(texts, 'reply', nearMiss.reply)) || undefined
}

/** What a typed answer is a translation of. An answer in either language comes before any near miss. */
function originalOf(
  { answers, wrongChoices, nearMisses, exact }: Board,
  typed: string,
  texts: BoardTexts,
): string | undefined {
  const isIt = (text: string): boolean => isSameAnswer(text, typed, exact)
  if (answers.some(isIt)) return undefined
  if (linesIn(texts, 'answers', answers[0] ?? '').some(isIt)) return answers[0]
  const choice = wrongChoices.find((each) => isIt(translatedIn(texts, 'choice', each)))
  return choice ?? nearMisses.find(({ answer }) => linesIn(texts, 'miss', answer).some(isIt))?.answer
}

export function clashesIn(board: Board, texts: BoardTexts): string[] {
  const { answers, wrongChoices, nearMisses, exact } = board
  const right = [...answers, ...linesIn(texts, 'answers', answers[0] ?? '')]
  const wrong = [
    ...wrongChoices.map((choice) => translatedIn(texts, 'choice', choice)),
    ...nearMisses.flatMap(({ answer }) => linesIn(texts, 'miss', answer)),
  ]
  return [...new Set(wrong)].filter((text) => right.some((answer) => isSameAnswer(answer, text, exact)))
}

/** The player's language, and what the board says in it. */
export interface Reader {
  readonly language?: string
  readonly texts?: BoardTexts
}

const isTranslated = (board: Board, texts: BoardTexts): boolean =>
  textsOf(board).some(({ field, source }) => translatedIn(texts, field, source) !== source)

export function typedMove(board: Board, answer: string, { language, texts }: Reader): Move {
  if (!texts || !isTranslated(board, texts)) return { answer }
  const original = originalOf(board, answer, texts)
  return original === undefined ? { answer, language } : { answer, language, original }
}

export function choiceMove(board: Board, choice: number, { language, texts }: Reader): Move {
  const [answer = '', original] = [shownChoices(board, texts)[choice]?.slice(0, MAX_LETTERS), choicesOf(board)[choice]]
  return answer === original ? { answer } : { answer, language, original }
}
