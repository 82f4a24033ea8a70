import type { ReactNode } from 'react'
import type { Press, Pressed } from '@/core/devices/presses'
import type { PlayProps } from '@/kinds/view-contract'
import { PlaySurface } from '@/ui/device/Surface'
import { playNote } from '@/ui/device/sound'
import { useLights } from '@/ui/device/use-lights'
import type { Board } from '../board'
import { sequence } from '../kind'
import { Entry, Keypad, pressTypedKey } from './Keypad'

export function Play({ board, state, isOver, showsProgress, onMove }: PlayProps<Board, Pressed, Press>): ReactNode {
  const lights = useLights(playNote)
  const press = (key: number): void => {
    onMove({ key })
    lights.flash(key)
  }
  const keys = state.presses.map(({ key }) => key)
  return (
    <PlaySurface label="Keypad" isOver={isOver} onKeyDown={(event) => pressTypedKey(event, board, press)}>
      <Keypad
        board={board}
        readout={
          showsProgress ? (
            <Entry board={board} keys={keys} total={board.solution.length} />
          ) : (
            <Entry board={board} keys={[]} />
          )
        }
        lit={lights.lit}
        outcome={sequence.status(board, state)}
        onPress={press}
      />
    </PlaySurface>
  )
}
