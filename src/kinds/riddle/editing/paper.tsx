import type { ReactNode } from 'react'
import { use } from 'react'
import { translatedIn } from '@/core/languages/text'
import type { Value } from '@/core/messages/message'
import { list, message } from '@/core/messages/message'
import type { PaperViews, PictureProps } from '@/kinds/view-contract'
import { useImage } from '@/ui/art/images'
import { BoardTextContext } from '@/ui/board-text'
import { Drawing } from '@/ui/grid/Drawing'
import { grown } from '@/ui/grid/svg'
import { Label, THICK } from '@/ui/paper/marks'
import { wrapText } from '@/ui/paper/text'
import { SlotImage } from '@/ui/skin/SlotImage'
import { useTranslator } from '@/ui/translator'
import type { Board } from '../board'
import { hasChoices } from '../board'
import type { Move, State } from '../rules'
import { acceptedAnswers, shownAnswer, shownChoices } from '../texts'
import { catalogue } from './paper-messages'

/** In ems. */
const WIDTH = 38
const LINE = 1.45
const PICTURE = 14

function Figure({ board, state }: PictureProps<Board, State>): ReactNode {
  const [texts, image, t] = [use(BoardTextContext), useImage(board.picture), useTranslator()]
  if (state) return null
  // The alphabet's order tells nothing of which is right, and is the same on every sheet.
  const choices = shownChoices(board, texts).sort(new Intl.Collator(t.language, { numeric: true }).compare)
  const standIn = board.picture && !image ? translatedIn(texts, 'picture', board.pictureWords ?? '') : ''
  const paragraphs = [standIn, translatedIn(texts, 'question', board.question), ...choices].filter(Boolean)
  const lines = paragraphs.flatMap((text, at) => [...(at > 0 ? [''] : []), ...wrapText(text, WIDTH)])
  let height = image ? PICTURE + 0.6 : 0
  const placed = lines.map((text) => {
    height += text ? LINE : LINE / 2
    return { text, y: height - LINE / 2 }
  })
  const area = { width: WIDTH, height }
  return (
    <Drawing area={area} margin={1.3} direction={t.direction}>
      <rect {...grown(area, 1.2)} rx={0.8} {...THICK} strokeWidth={0.08} />
      {image && <SlotImage look={{ key: '', image, url: image.url, border: 0 }} width={WIDTH} height={PICTURE} />}
      {placed.map(({ text, y }) => (
        <Label key={y} x={WIDTH / 2} y={y} size={1}>
          {text}
        </Label>
      ))}
    </Drawing>
  )
}

export const riddlePaper: PaperViews<Board, State, Move> = {
  catalogue,
  task: (board) => message(hasChoices(board) ? 'riddle.paper.choose' : 'riddle.paper.write'),
  Figure,
  width: () => 170,
  lines: (board) => (hasChoices(board) ? 0 : 1),
  answer(board, { texts }): Value[] {
    const others = hasChoices(board) ? [] : acceptedAnswers(board, texts).slice(1)
    return [
      shownAnswer(board, texts),
      others.length > 0 ? message('riddle.paper.also', { answers: list('clauses', others) }) : '',
    ]
  },
}
