import { ImagePlus } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import type { Insight } from '@/core/kind'
import { Button } from '@/ui/Button'
import { sizeOf } from '../board'
import { withPicture } from '../edits'
import { blankRows, type Rows } from '../rows'
import { replacePicture, type Session } from './actions'
import styles from './editing.module.css'
import { Marks } from './Marks'

const MEANINGS = { guess: 'Needs a guess', differing: 'Two solutions differ', changed: 'Changed to make it unique' }

interface FooterProps {
  readonly session: Session
  readonly marks: NonNullable<Insight['marks']>
  /** The solver's picture, for a board that has only clues. */
  readonly solved?: Rows
  onImage(file: File): void
}

/** Where a picture can come from, and what the marks on it mean. */
export function Footer({ session, marks, solved, onImage }: FooterProps): ReactNode {
  const { board, edit } = session
  const chooser = useRef<HTMLInputElement>(null)
  const adopt = (): void =>
    solved && edit({ label: 'Use the solution as the picture', board: withPicture(board, solved) })
  return (
    <div className={styles.footer}>
      {board.clues && (
        <>
          <Button variant="primary" disabled={!solved} onClick={adopt}>
            Use the solution as the picture
          </Button>
          <Button onClick={() => replacePicture(session, 'Start an empty picture', blankRows(sizeOf(board)))}>
            Start an empty picture
          </Button>
        </>
      )}
      <Button onClick={() => chooser.current?.click()}>
        <ImagePlus /> Trace an image…
      </Button>
      <input
        ref={chooser}
        type="file"
        accept="image/png,image/jpeg,image/gif,image/webp,image/bmp"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onImage(target.files[0])
          target.value = ''
        }}
      />
      {Object.entries(MEANINGS).map(
        ([mark, meaning]) =>
          (marks[mark]?.length ?? 0) > 0 && (
            <span key={mark} className={styles.legend}>
              <svg viewBox="0 0 1 1" aria-hidden>
                <Marks marks={{ guess: mark === 'changed' ? [] : [0], [mark]: [0] }} width={1} />
              </svg>
              {meaning}
            </span>
          ),
      )}
    </div>
  )
}
