import { clsx } from 'clsx'
import type { CSSProperties, ReactNode } from 'react'
import { levelIn } from '@/core/languages/translate'
import { list, message } from '@/core/messages/message'
import type { Level } from '@/core/project/schema'
import { openBoard } from '@/editor/document/board-session'
import { kinds } from '@/kinds/rules'
import { CrashBoundary } from '@/ui/CrashBoundary'
import { RichText } from '@/ui/rich-text/RichText'
import { type Edition, Figure } from './edition'
import { cluesTo, opening } from './finds'
import styles from './page.module.css'
import type { Solution } from './solutions'

/** In millimetres. */
const USUAL_WIDTH = 65
const MOST_BESIDE = 110
const SOLVED = { scale: 0.5, least: 32, most: 80, step: 32 }

interface LevelProps {
  readonly edition: Edition
  readonly level: Level
  readonly number?: number
  /** A few words beside its name. */
  readonly aside?: string
}

function Heading({ edition, level, number, aside }: LevelProps): ReactNode {
  return (
    <div className={styles.name}>
      {number !== undefined && <span className={styles.number}>{edition.t.format(number)}</span>}
      <h3 dir="auto">{levelIn(level, edition.language, kinds).name}</h3>
      {aside && <small>{aside}</small>}
    </div>
  )
}

function Drawn({ width, ...figure }: Parameters<typeof Figure>[0] & { readonly width: number }): ReactNode {
  return (
    <div className={styles.figure} style={{ '--figure-width': `${width}mm` } as CSSProperties} dir="ltr">
      <CrashBoundary resetKey={figure.level} fallback={false}>
        <Figure {...figure} />
      </CrashBoundary>
    </div>
  )
}

function widthOf(level: Level): number {
  const opened = openBoard(level)
  return opened?.views.paper?.width?.(opened.board) ?? USUAL_WIDTH
}

/** All that a player needs. It is given no solution, and reads no hint. */
export function Puzzle(props: LevelProps & { readonly hasRoom?: boolean; readonly hasAllClues?: boolean }): ReactNode {
  const { edition, level, hasRoom, hasAllClues = false } = props
  const { config, clue, maxMoves } = levelIn(level, edition.language, kinds)
  const opened = openBoard(level)
  const paper = opened?.views.paper
  const task = list('sentences', [
    paper?.task?.(opened?.board) ?? message('paper.onScreen'),
    maxMoves > 0 && opened?.kind.levelDefaults.parMoves === 'auto' && message('paper.mostMoves', { count: maxMoves }),
  ])
  const [width, lines] = [widthOf(level), (hasRoom && paper?.lines?.(opened?.board)) || 0]
  // Beside the figure, lines are half as long.
  const isBeside = width <= MOST_BESIDE
  const rules = [...Array(isBeside && lines > 1 ? 2 * lines - 1 : lines).keys()].map((line) => (
    <div key={line} className={styles.rule} />
  ))
  return (
    <div className={styles.puzzle}>
      <Heading {...props} />
      <div className={styles.beside}>
        <div className={styles.words}>
          {config.prompt && <p dir="auto">{config.prompt}</p>}
          {clue && <RichText text={clue} className={styles.clue} />}
          {[...cluesTo(edition, level, hasAllClues).entries()].map(([at, { name, text }]) => (
            <p key={at} dir="auto">
              <strong>{name}</strong>
              {`\n${text}`}
            </p>
          ))}
          <p className={styles.task} dir="auto">
            {edition.t.format(task)}
          </p>
          {isBeside && rules}
        </div>
        {!opened?.kind.isExternal && <Drawn edition={edition} level={level} width={width} />}
      </div>
      {!isBeside && rules}
    </div>
  )
}

export function Answer(props: LevelProps & { readonly solution: Solution; readonly isKey?: boolean }): ReactNode {
  const { edition, level, solution, isKey } = props
  const { t } = edition
  const { steps, words, moves } = solution
  const hints = isKey ? levelIn(level, edition.language, kinds).hints.filter((hint) => hint.trim()) : []
  const isStrip = steps.length > 1
  const width = isStrip ? SOLVED.step : Math.min(SOLVED.most, Math.max(SOLVED.least, SOLVED.scale * widthOf(level)))
  const aside = [props.aside, moves !== undefined && t('paper.moves', { count: moves })].filter(Boolean).join(' · ')
  return (
    <div className={clsx(styles.puzzle, styles.beside)}>
      <div className={styles.words}>
        <Heading {...props} aside={aside} />
        {isKey &&
          [...opening(edition, level).entries()].map(([at, line]) => (
            <p key={at} className={styles.task}>
              {line}
            </p>
          ))}
        {[...words.map(t.format).filter(Boolean).entries()].map(([at, text]) => (
          <p key={at} className={styles.answer} dir="auto">
            {text}
          </p>
        ))}
        {[...hints.entries()].map(([at, hint]) => (
          <p key={at} className={styles.task}>
            <strong>{t('clue.hint', { number: at + 1 })}</strong> <bdi>{hint}</bdi>
          </p>
        ))}
      </div>
      <div className={styles.steps}>
        {steps.map((step) => (
          <div key={step.moves}>
            <Drawn edition={edition} level={level} state={step.state} width={width} />
            {isStrip && t.format(step.moves)}
          </div>
        ))}
      </div>
    </div>
  )
}
