import { Columns3, Download, Import } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { CommandButton } from '@/editor/commands/CommandButton'
import { projectStore } from '@/editor/document/stores'
import { ColumnMenu } from '@/editor/widgets/levels/ColumnMenu'
import { useTableColumns } from '@/editor/widgets/levels/choices'
import { NAME } from '@/editor/widgets/levels/columns'
import { LevelTable } from '@/editor/widgets/levels/LevelTable'
import { IN_ORDER, sorted } from '@/editor/widgets/levels/sorting'
import { Page } from './Page'
import { useGame } from './use-game'

// It outlasts the page, so that a designer can open a level and come back to the same rows.
const useSorting = projectStore(IN_ORDER)

export function TablePage(): ReactNode {
  const game = useGame()
  const choice = useTableColumns('game', game.columns)
  const sorting = useSorting()
  const rows = useMemo(() => sorted(game.shown, [NAME, ...choice.shown], sorting), [game, choice, sorting])
  return (
    <Page
      game={game}
      controls={
        <>
          <CommandButton id="export-table" variant="quiet" icon={Download} label="Export CSV…" />
          <CommandButton id="import-table" variant="quiet" icon={Import} label="" />
          <ColumnMenu label="Columns" icon={Columns3} choice={choice} />
        </>
      }
    >
      <LevelTable
        rows={rows}
        columns={choice.shown}
        sorting={sorting}
        onSort={(next) => useSorting.setState(next, true)}
      />
    </Page>
  )
}
