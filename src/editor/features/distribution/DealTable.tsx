import { Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { objectName } from '@/core/distribution/objects'
import { type Hand, undealt } from '@/core/distribution/one-game'
import type { Level, QuestObject } from '@/core/project/schema'
import { formatDuration, plural } from '@/core/text/words'
import pages from '@/ui/pages.module.css'
import ui from '@/ui/widgets.module.css'
import { useOneGame } from './game-state'
import styles from './tables.module.css'

export interface Column {
  readonly object: QuestObject
  /** Nothing before the start. */
  readonly hand?: Hand
  /** The real deal, where `hand` is a what-if. */
  readonly real?: Hand
}

interface DealTableProps {
  readonly columns: readonly Column[]
  /** An absence says why the player has no puzzles. */
  readonly rows: readonly { readonly id: string; readonly name: string; readonly absence?: string }[]
  /** Each player's seconds. */
  readonly totals?: ReadonlyMap<string, number>
}

export function DealTable({ columns, rows, totals }: DealTableProps): ReactNode {
  const hasTotals = [...(totals?.values() ?? [])].some(Boolean)
  const viewer = useOneGame((game) => game.viewer)
  const cells = (cell: (column: Column) => ReactNode): ReactNode =>
    // biome-ignore lint/suspicious/noArrayIndexKey: an object's id can repeat
    columns.map((column, index) => <td key={index}>{cell(column)}</td>)
  const footRow = (title: string, cell: (hand: Hand) => ReactNode): ReactNode => (
    <tr>
      <th scope="row" colSpan={hasTotals ? 2 : 1}>
        {title}
      </th>
      {cells(({ hand }) => hand && cell(hand))}
    </tr>
  )
  const names = (levels: readonly Level[]): string => levels.map(({ name }) => name).join(', ') || '–'
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways
    <div className={pages.tableFrame} tabIndex={0}>
      <table className={pages.dataTable} aria-label="Assignments">
        <thead>
          <tr>
            <th scope="col">Player</th>
            {hasTotals && (
              <th scope="col" className={styles.total}>
                Total time
              </th>
            )}
            {columns.map(({ object, hand }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: as above
              <th key={index} scope="col">
                {objectName(object)}{' '}
                {hand && (
                  <span className={ui.note}>
                    {hand.holders.size > 0 ? plural(hand.holders.size, 'puzzle') : 'nothing'} to deal
                  </span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, absence }) => (
            <tr key={id} className={id === viewer && !absence ? styles.viewed : undefined}>
              <th scope="row">{name}</th>
              {hasTotals && !absence && <td className={styles.total}>{formatDuration(totals?.get(id) ?? 0)}</td>}
              {absence ? (
                <td className={ui.muted} colSpan={columns.length + Number(hasTotals)}>
                  {absence}
                </td>
              ) : (
                cells((column) => <Assignment player={id} {...column} />)
              )}
            </tr>
          ))}
        </tbody>
        {columns.some(({ hand }) => hand) && (
          <tfoot>
            {footRow('Nobody got', (hand) => names(undealt(hand)))}
            {footRow('Everyone plays', (hand) => names(hand.everyone))}
          </tfoot>
        )}
      </table>
    </div>
  )
}

function Assignment({ player, hand, real }: Column & { readonly player: string }): ReactNode {
  const [puzzle, before] = [hand?.puzzleOf.get(player), real?.puzzleOf.get(player)]
  if (!puzzle) return <span className={ui.muted}>–</span>
  const holders = hand?.holders.get(puzzle) ?? 1
  return (
    <>
      <span data-testid="assigned">{puzzle.name}</span>
      {holders > 1 && (
        <span
          className={styles.shared}
          role="img"
          aria-label={`shared by ${holders}`}
          title={`${holders} players have this puzzle`}
        >
          <Users /> {holders}
        </span>
      )}
      {before && before !== puzzle && <span className={styles.changed}>was {before.name}</span>}
    </>
  )
}
