import { HOUSING_SLOT } from '@/core/devices/slots'
import type { Kind, Part } from '@/core/kind'
import { message } from '@/core/messages/message'
import { plural } from '@/core/text/words'
import { type Board, boardSchema, choicesOf, hasChoices, withPicture } from './board'
import { check } from './check'
import { answerKey, isBlank } from './compare'
import { leadsOf } from './hints'
import { catalogue } from './messages'
import { apply, choiceMade, type Move, nearMissIn, type State, start } from './rules'
import { shownReply, textsOf } from './texts'
import { typedAnswers } from './wrong-answers'

export const ANSWER = 'answer'
export const QUESTION = 'question'
export const choicePart = (choice: number): string => `choice-${choice}`

function parts(board: Board): Part[] {
  const choices = choicesOf(board).map((choice, at) => ({
    id: choicePart(at),
    name: message('riddle.choicePart', { choice }),
  }))
  const inputs = hasChoices(board) ? choices : [{ id: ANSWER, name: message('riddle.answerPart') }]
  return [{ id: QUESTION, name: message('riddle.questionPart') }, ...inputs].map((part) => ({
    ...part,
    sort: 'riddles',
  }))
}

/** It is the same riddle to a tester for as long as it is answered in the same way, with the same main answer. */
function essenceOfBoard(board: Board, of: 'verdicts' | 'runs'): unknown {
  const { question, answers, wrongChoices, nearMisses, exact } = board
  if (of === 'runs') return [hasChoices(board), answerKey(answers[0] ?? '', [])]
  const misses = nearMisses.map(({ answer, costsAttempt }) => [answer, costsAttempt])
  return [isBlank(question), answers, wrongChoices, misses, exact]
}

export function describe(board: Board): string {
  return hasChoices(board) ? plural(choicesOf(board).length, 'choice') : plural(board.answers.length, 'answer')
}

export const riddle: Kind<Board, State, Move> = {
  id: 'riddle',
  label: 'Riddle',
  board: boardSchema,
  slots: () => [HOUSING_SLOT],
  catalogue,
  // With a device's three attempts, three misspellings would shut a player out for good.
  levelDefaults: { parTime: 60, config: { maxAttempts: 0 } },
  canLose: true,
  device: {
    describe,
    odds: (board) => (hasChoices(board) ? { answers: choicesOf(board).length } : undefined),
    isAnsweredAtOnce: true,
    leads: leadsOf,
    reply: (board, state, texts) => shownReply(nearMissIn(board, state), texts),
  },
  typedAnswers,
  uses: ({ picture }) => (picture ? [{ type: 'images', id: picture }] : []),
  relink: (board, from, id) => (from.type === 'images' && from.id === board.picture ? withPicture(board, id) : board),
  forbids: () => true,
  essenceOfBoard,
  texts: textsOf,
  blank: () => ({ question: '', answers: [], wrongChoices: [], nearMisses: [], exact: [] }),
  check,
  start,
  apply,
  status: (_board, { status }) => status,
  solve: ({ answers: [answer = ''] }, { status }) =>
    status === 'lost'
      ? { type: 'unsolvable' }
      : { type: 'solved', solution: status === 'won' ? [] : [{ answer }], optimal: true },
  positionKey: (_board, { status }) => status,
  hasMistake: (_board, { status }) => status === 'lost',
  premiseOf: (board, _state, { target }) => choicesOf(board).find((_, at) => choicePart(at) === target),
  parts,
  gesture: (board, _state, move) => ({ part: hasChoices(board) ? choicePart(choiceMade(board, move)) : ANSWER }),
}
