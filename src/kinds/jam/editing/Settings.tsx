import type { ReactNode } from 'react'
import { plural } from '@/core/text/words'
import { ChoiceField, NumberField, Section, SwitchField, sharedValue } from '@/ui/fields/Field'
import { SizeFields } from '@/ui/grid/SizeFields'
import { MOTIONS } from '../../shared/sliding/editing/tools'
import type { Motion } from '../../shared/sliding/layout'
import { MAX_SIDE } from '../../shared/sliding/rows'
import { COLOURS, type Colour, MAX_COUNT, type StoredBlock } from '../board'
import { type Block, coloursOf, layoutOf, withTraits } from '../layout'
import { colourLabel } from '../slots'
import { changeBlocks, resizeBoard, type Session, selectedBlocks } from './actions'

type Layer = Colour | 'none'

const LAYERS = ['Colour', 'Inside', 'Inside that']
const OUTER = new Map<Layer, string>(COLOURS.map((colour) => [colour, colourLabel(colour)]))
const INNER = new Map<Layer, string>([['none', 'Nothing'], ...OUTER])

/** With no colour, the layer goes, and those inside it stay. */
function withLayer(block: Block, layer: number, colour: Layer): Block {
  const colours = [...coloursOf(block)]
  colours.splice(layer, 1, ...(colour === 'none' ? [] : [colour]))
  return withTraits(block, { colours })
}

export function Settings({ session }: { readonly session: Session }): ReactNode {
  return (
    <>
      <Section title="Board">
        <SizeFields size={layoutOf(session.board)} max={MAX_SIDE} onResize={(size) => resizeBoard(session, size)} />
      </Section>
      {selectedBlocks(session).length > 0 && <BlockSettings key={session.selection.join()} session={session} />}
    </>
  )
}

function BlockSettings({ session }: { readonly session: Session }): ReactNode {
  const blocks = selectedBlocks(session)
  const set = (label: string, changes: Partial<StoredBlock>): void =>
    changeBlocks(session, label, (block) => withTraits(block, changes))
  const fewestLayers = Math.min(...blocks.map((block) => coloursOf(block).length))
  return (
    <Section title={blocks.length === 1 ? 'Selected block' : plural(blocks.length, 'selected block')}>
      {LAYERS.slice(0, fewestLayers + 1).map((label, layer) => (
        <ChoiceField
          key={label}
          label={label}
          value={sharedValue(blocks, (block): Layer => coloursOf(block)[layer] ?? 'none')}
          choices={layer === 0 ? OUTER : INNER}
          onCommit={(colour) => changeBlocks(session, 'Change colour', (block) => withLayer(block, layer, colour))}
        />
      ))}
      <ChoiceField
        label="Moves"
        value={sharedValue(blocks, (block) => block.motion as Motion)}
        choices={MOTIONS}
        onCommit={(motion) => changeBlocks(session, 'Change how blocks move', (block) => ({ ...block, motion }))}
      />
      <NumberField
        label="Thaws after"
        unit="exits"
        zero="No ice"
        min={0}
        max={MAX_COUNT}
        value={sharedValue(blocks, ({ traits }) => traits?.ice ?? 0)}
        onCommit={(ice) => set('Change ice', { ice })}
      />
      <NumberField
        label="Unlocks after"
        unit="keys"
        zero="No lock"
        min={0}
        max={MAX_COUNT}
        value={sharedValue(blocks, ({ traits }) => traits?.lock ?? 0)}
        onCommit={(lock) => set('Change lock', { lock })}
      />
      <SwitchField
        label="Carries a key"
        value={sharedValue(blocks, ({ traits }) => traits?.key ?? false)}
        onCommit={(key) => set(key ? 'Add key' : 'Remove key', { key })}
      />
    </Section>
  )
}
