import { Volume2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Press, Pressed } from '@/core/devices/presses'
import type { PlayProps } from '@/kinds/view-contract'
import { Turn, useDemonstration } from '@/ui/device/Demonstration'
import { DeviceButton } from '@/ui/device/DeviceButton'
import { Housing } from '@/ui/device/Housing'
import { PlaySurface } from '@/ui/device/Surface'
import { type Board, PAD } from '../board'
import { timing } from '../kind'
import { cuesFor, Pad, tapByKey } from './Pad'

export function Play({
  board,
  state,
  isOver,
  showsProgress,
  now,
  onMove,
}: PlayProps<Board, Pressed, Press>): ReactNode {
  const cues = cuesFor(board)
  const lights = useDemonstration(cues, isOver)
  const tap = (): void => {
    onMove({ key: PAD, at: now() })
    lights.flash(PAD)
  }
  const entered = showsProgress ? state.presses.length : undefined
  return (
    <PlaySurface label="Rhythm pad" isOver={isOver} onKeyDown={(event) => tapByKey(event, tap)}>
      <Housing
        tint="coral"
        readout={<Turn verb="Listen" request="Your turn" shown={lights.shown} entered={entered} total={cues.length} />}
        outcome={timing.status(board, state)}
      >
        <Pad isLit={lights.lit === PAD} onTap={tap} />
        <DeviceButton icon={Volume2} label="Hear it again" returnsFocus onClick={() => lights.show(cues)} />
      </Housing>
    </PlaySurface>
  )
}
