import { Check, Puzzle, X } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import type { PlayProps, PlayViews } from '@/kinds/view-contract'
import type { Board, Move, State } from '../kind'
import './quest.css'

export function Card({ board, children }: { readonly board: Board; readonly children: ReactNode }): ReactNode {
  return (
    <div className="quest-stage">
      <div className="quest-card">
        <Puzzle />
        <h2>{board.type || 'Puzzle'}</h2>
        {children}
      </div>
    </div>
  )
}

function Play({ board, isOver, onMove }: PlayProps<Board, State, Move>): ReactNode {
  const solve = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    solve.current?.focus()
  }, [])
  return (
    <Card board={board}>
      <p className="muted">The quest app shows this puzzle itself.</p>
      <div className="button-row">
        <button type="button" className="button large" disabled={isOver} onClick={() => onMove('lost')}>
          <X /> Fail
        </button>
        <button
          ref={solve}
          type="button"
          className="button large primary"
          disabled={isOver}
          onClick={() => onMove('won')}
        >
          <Check /> Solve
        </button>
      </div>
    </Card>
  )
}

export const questPlayViews: PlayViews<Board, State, Move> = {
  playHint: 'Say how it ends, to see what follows.',
  Picture: () => <Puzzle className="quest-picture" />,
  Play,
}
