import type { ReactNode } from 'react'
import { capitalised, plural } from '@/core/text/words'
import { Button } from '@/ui/Button'
import { ChoiceField, NumberField, Section, sharedValue } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import { type Lock, MAX_CAPACITY, MAX_TUBES, type Style, stockOf } from '../board'
import { unitOf } from '../check'
import { COLOURS, nameOf } from '../colours'
import { ADDITIONS, change, type Session, selectedIn, setCapacity, setLock, setTubeCount } from './actions'

const STYLE_NAMES: Readonly<Record<Style, string>> = { water: 'Water', ball: 'Balls' }
const LOCK_NAMES = { none: 'None', count: 'By count', colour: 'By colour' }

const lockTypeOf = ({ lockCount, lockColour }: Lock): keyof typeof LOCK_NAMES =>
  lockColour ? 'colour' : lockCount ? 'count' : 'none'

interface TubesProps {
  readonly session: Session
  readonly places: readonly number[]
}

function Capacity({ session, places, label }: TubesProps & { readonly label: string }): ReactNode {
  return (
    <NumberField
      label={label}
      unit={`${unitOf(session.board)}s`}
      value={sharedValue(places, (at) => session.board.tubes[at]?.capacity)}
      min={1}
      max={MAX_CAPACITY}
      onCommit={(capacity) => setCapacity(session, places, capacity)}
    />
  )
}

function SelectedTubes({ session, places }: TubesProps): ReactNode {
  const tubes = session.board.tubes.filter((_, at) => places.includes(at))
  const [type, colour] = [sharedValue(tubes, lockTypeOf), sharedValue(tubes, ({ lockColour }) => lockColour)]
  const colours = COLOURS.filter((each) => each === colour || stockOf(session.board).has(each))
  // A tube that holds some of a colour could never be opened by it.
  const key = colours.find((each) => !tubes.some(({ layers }) => layers.toUpperCase().includes(each))) ?? colours[0]
  const locks = { none: {}, count: { lockCount: 1 }, colour: { lockColour: key ?? 'R' } }
  return (
    <Section title={places.length === 1 ? `Tube ${(places[0] ?? 0) + 1}` : plural(places.length, 'tube')}>
      <Capacity label="Holds" session={session} places={places} />
      <ChoiceField
        label="Lock"
        value={type}
        choices={LOCK_NAMES}
        onCommit={(next) => setLock(session, places, locks[next])}
      />
      {type === 'count' && (
        <NumberField
          label="Opens after"
          unit="tubes"
          value={sharedValue(tubes, ({ lockCount }) => lockCount)}
          min={1}
          max={MAX_TUBES}
          onCommit={(lockCount) => setLock(session, places, { lockCount })}
        />
      )}
      {type === 'colour' && (
        <ChoiceField
          label="Opens after"
          value={colour}
          choices={new Map(colours.map((each) => [each, capitalised(nameOf(each))]))}
          onCommit={(lockColour) => setLock(session, places, { lockColour })}
        />
      )}
    </Section>
  )
}

export function Settings({ session }: { readonly session: Session }): ReactNode {
  const { board } = session
  const selected = selectedIn(session)
  return (
    <>
      {selected.length > 0 && <SelectedTubes session={session} places={selected} />}
      <Section title="Water or ball sort">
        <ChoiceField
          label="Style"
          value={board.style}
          choices={STYLE_NAMES}
          onCommit={(style) => change(session, 'Change the style', { ...board, style })}
        />
        <NumberField
          label="Tubes"
          value={board.tubes.length}
          min={1}
          max={MAX_TUBES}
          onCommit={(count) => setTubeCount(session, count)}
        />
        <Capacity label="Each holds" session={session} places={[...board.tubes.keys()]} />
        <div className={ui.buttonRow}>
          {ADDITIONS.map(({ id, label, applies, run }) => (
            <Button key={id} disabled={!applies?.(session)} onClick={() => run(session)}>
              {label}
            </Button>
          ))}
        </div>
      </Section>
    </>
  )
}
