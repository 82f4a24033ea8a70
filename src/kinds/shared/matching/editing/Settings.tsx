import type { ReactNode } from 'react'
import { capitalised } from '@/core/text/words'
import { NumberField, Section, SwitchField } from '@/ui/fields/Field'
import { SizeFields } from '@/ui/grid/SizeFields'
import {
  type Board,
  MAX_COLLECTED,
  MAX_COLOURS,
  MAX_SCORE,
  MAX_SEED,
  MAX_SIDE,
  MIN_COLOURS,
  MIN_SIDE,
  sizeOf,
} from '../board'
import type { Game } from '../game'
import { resize, type Session, setColours } from './actions'

export function Settings({ game, session }: { readonly game: Game; readonly session: Session }): ReactNode {
  const { board, edit } = session
  const { goals } = board
  const opening = game.openingOf(board)
  const names = game.names.slice(0, board.colours)
  const setGoal = (change: Partial<Board['goals']>): void =>
    edit({ label: 'Change the goals', board: { ...board, goals: { ...goals, ...change } } })
  const noteFor = (layers: readonly number[]): string => (layers.some(Boolean) ? '' : 'None painted')
  return (
    <>
      <Section title={game.label}>
        <SizeFields size={sizeOf(board)} min={MIN_SIDE} max={MAX_SIDE} onResize={(size) => resize(session, size)} />
        <NumberField
          label="Colours"
          value={board.colours}
          min={MIN_COLOURS}
          max={MAX_COLOURS}
          onCommit={(colours) => setColours(game, session, colours)}
        />
        <NumberField
          label="Seed"
          value={board.seed}
          min={0}
          max={MAX_SEED}
          onCommit={(seed) => edit({ label: 'Change the seed', board: { ...board, seed } })}
        />
      </Section>
      <Section title="Goals">
        {names.map((name, index) => (
          <NumberField
            key={name}
            label={`${capitalised(name)}s`}
            value={goals.collect[index] ?? 0}
            zero="None"
            min={0}
            max={MAX_COLLECTED}
            onCommit={(count) =>
              setGoal({ collect: names.map((_, each) => (each === index ? count : (goals.collect[each] ?? 0))) })
            }
          />
        ))}
        <NumberField
          label="Score"
          value={goals.score}
          zero="None"
          min={0}
          max={MAX_SCORE}
          onCommit={(score) => setGoal({ score })}
        />
        <SwitchField
          label="Clear jelly"
          value={goals.jelly}
          note={noteFor(opening.jelly)}
          onCommit={(jelly) => setGoal({ jelly })}
        />
        <SwitchField
          label="Break blockers"
          value={goals.blockers}
          note={noteFor(opening.blockers)}
          onCommit={(blockers) => setGoal({ blockers })}
        />
      </Section>
    </>
  )
}
