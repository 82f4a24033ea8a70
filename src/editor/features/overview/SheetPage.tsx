import type { ReactNode } from 'react'
import { setPreferences, usePreferences } from '@/editor/document/preferences'
import { ColumnOptions } from '@/editor/widgets/levels/ColumnOptions'
import { DIFFICULTY } from '@/editor/widgets/levels/columns'
import fields from '@/ui/fields/fields.module.css'
import ui from '@/ui/widgets.module.css'
import { ContactSheet } from './ContactSheet'
import { Page } from './Page'
import { useGame } from './use-game'

/** The least width of a card, in pixels. */
const SIZES = { min: 80, max: 240, step: 32 }
const USUAL_SIZE = 112

export function SheetPage(): ReactNode {
  const game = useGame()
  const { size = USUAL_SIZE, caption = DIFFICULTY.id } = usePreferences(({ sheet }) => sheet) ?? {}
  const column = game.columns.find(({ id }) => id === caption)
  const controls = (
    <>
      <label className={ui.row}>
        Caption
        <select
          className={fields.input}
          value={column?.id ?? ''}
          onChange={({ target }) => setPreferences({ sheet: { size, caption: target.value } })}
        >
          <option value="">None</option>
          <ColumnOptions columns={game.columns} />
        </select>
      </label>
      <label className={ui.row}>
        Size
        <input
          type="range"
          {...SIZES}
          value={size}
          onChange={({ target }) => setPreferences({ sheet: { size: target.valueAsNumber, caption } })}
        />
      </label>
    </>
  )
  return (
    <Page game={game} controls={controls}>
      <ContactSheet game={game} size={size} caption={column} />
    </Page>
  )
}
