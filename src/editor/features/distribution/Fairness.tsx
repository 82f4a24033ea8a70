import type { ReactNode } from 'react'
import type { Game } from '@/core/distribution/game'
import { untimedIn } from '@/core/distribution/one-game'
import { formatDuration, listNames } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import ui from '@/ui/widgets.module.css'

interface FairnessProps {
  readonly game: Game
  nameOf(player: string): string
}

/** Who has the most and the least to do, and which puzzles need an estimate for that to be right. */
export function Fairness({ game, nameOf }: FairnessProps): ReactNode {
  const ranked = [...game.totals].sort(([, left], [, right]) => left - right)
  const [idlest, busiest] = [ranked[0], ranked.at(-1)]
  const names = listNames(untimedIn(useProject(), game).map(({ name }) => `"${name}"`))
  if (!idlest || !busiest?.[1])
    return names && <p className={ui.muted}>Give the puzzles an Estimate to see each player's total time.</p>
  const { gap } = game
  return (
    <p>
      {gap < 1
        ? `${ranked.length > 1 ? 'Everyone has' : 'This player has'} ${formatDuration(busiest[1])} of puzzles.`
        : `${nameOf(busiest[0])} has the most to do, ${formatDuration(gap)} more than ${nameOf(idlest[0])}.`}
      {names && <span className={ui.muted}> The totals are rough until you give an Estimate to {names}.</span>}
    </p>
  )
}
