import { useVirtualizer } from '@tanstack/react-virtual'
import { clsx } from 'clsx'
import { Plus, Sparkles } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { packWorth } from '@/core/checks/worth'
import type { Pack } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { CommandButton } from '@/editor/commands/CommandButton'
import { select, useProject } from '@/editor/document/document'
import { focusArea } from '@/editor/document/focus'
import { selectionOf } from '@/editor/document/selection'
import { useProblems } from '@/editor/solving/problems'
import { proofOf } from '@/editor/solving/solver-state'
import { PackIcon, Thumbnail } from '@/editor/widgets/Thumbnail'
import { StatusMark, VerdictLine } from '@/editor/widgets/Verdict'
import { Empty } from '@/ui/Empty'
import { useSize } from '@/ui/use-size'
import ui from '@/ui/widgets.module.css'
import { KindMenu } from './KindMenu'
import styles from './overview.module.css'

/** Cards share the pane's width, and none is narrower than this. */
const CARD = { width: 136, height: 196, gap: 12 }

/** A pack's levels side by side, in the order in which a player meets them. */
export function PackOverview({ pack }: { readonly pack: Pack }): ReactNode {
  const { settings } = useProject()
  const problems = useProblems()
  const scroller = useRef<HTMLDivElement>(null)
  const room = Math.max(CARD.width, useSize(scroller).width - 24)
  const columns = Math.floor(room / CARD.width)
  const width = Math.floor(room / columns)
  const virtualizer = useVirtualizer({
    count: Math.ceil(pack.levels.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => CARD.height,
  })
  const facts = [
    plural(pack.levels.length, 'level'),
    `${plural(packWorth(pack, proofOf, settings), 'star')} to earn`,
    pack.locked ? `opens at ${plural(pack.starsToUnlock, 'star')}` : 'open from the start',
  ]
  return (
    <div className={ui.headed}>
      <header className={clsx(ui.row, styles.header)}>
        <PackIcon pack={pack} hasFallback />
        <div className={ui.clip}>
          <h1 className={ui.clip}>{pack.name}</h1>
          <p className={ui.muted}>{facts.join(' · ')}</p>
        </div>
      </header>
      <div ref={scroller} className={styles.cards}>
        {pack.levels.length === 0 && (
          <Empty title="This pack is empty" advice="Add a level, or drag levels onto the pack in the list.">
            <CommandButton id="new-level" variant="primary" icon={Plus} />
            <KindMenu />
            <CommandButton id="generate" icon={Sparkles} />
          </Empty>
        )}
        <div style={{ position: 'relative', height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().flatMap(({ index, start }) =>
            pack.levels.slice(index * columns, (index + 1) * columns).map((level, column) => (
              <button
                key={level.id}
                type="button"
                className={clsx(ui.buttonRow, ui.tile, styles.card)}
                style={{ top: start, left: column * width, width: width - CARD.gap, height: CARD.height - CARD.gap }}
                onClick={() => {
                  select(selectionOf('levels', [level.id]))
                  focusArea('workspace')
                }}
              >
                <Thumbnail level={level} />
                <span className={ui.rowText}>
                  <span className={clsx(ui.rowName, ui.clip)}>{level.name}</span>
                  <VerdictLine level={level} />
                </span>
                <StatusMark level={level} problems={problems.at({ level })} />
              </button>
            )),
          )}
        </div>
      </div>
    </div>
  )
}
