import { clsx } from 'clsx'
import { Plus, Sparkles } from 'lucide-react'
import type { ReactNode } from 'react'
import { CommandButton } from '@/editor/commands/CommandButton'
import { FilterCount, NothingMatches } from '@/editor/widgets/levels/Filtered'
import { NumberingOffer } from '@/editor/widgets/levels/NumberingOffer'
import { Empty } from '@/ui/Empty'
import ui from '@/ui/widgets.module.css'
import styles from './overview-workspace.module.css'
import type { Game } from './use-game'

interface PageProps {
  readonly game: Game
  readonly controls: ReactNode
  readonly children: ReactNode
}

/** What the overview's own pages share. */
export function Page({ game: { all, shown }, controls, children }: PageProps): ReactNode {
  if (all.length === 0)
    return (
      <Empty title="The game has no levels" advice="Draw a level, or let the generator make some.">
        <CommandButton id="generate" variant="primary" icon={Sparkles} />
        <CommandButton id="new-level" icon={Plus} />
      </Empty>
    )
  return (
    <div className={styles.frame}>
      <NumberingOffer />
      <div className={clsx(ui.buttonRow, styles.controls)}>
        <FilterCount shown={shown.length} all={all.length} />
        <span className={ui.spacer} />
        {controls}
      </div>
      <div className={styles.body}>{shown.length > 0 ? children : <NothingMatches />}</div>
    </div>
  )
}
