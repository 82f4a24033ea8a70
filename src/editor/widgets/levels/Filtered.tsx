import { clsx } from 'clsx'
import { ListFilter } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/core/text/words'
import { useView } from '@/editor/document/view'
import { Button, Link } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import ui from '@/ui/widgets.module.css'
import { useFilterMenu } from './FilterMenu'
import { filterAdvice, setFilter } from './filter'

/** Says how much the filter hides, since its box is over in the list. */
export function FilterCount({ shown, all }: { readonly shown: number; readonly all: number }): ReactNode {
  const isFiltered = useView((view) => view.filter.trim() !== '')
  return (
    <>
      <Button variant="quiet" onClick={() => useFilterMenu.setState({ isOpen: true })}>
        <ListFilter /> {isFiltered ? `${formatNumber(shown)} of ${formatNumber(all)}` : plural(all, 'level')}
      </Button>
      {isFiltered && (
        <span className={clsx(ui.note, ui.clip)}>
          <Link onClick={() => setFilter('')}>Show all</Link>
        </span>
      )}
    </>
  )
}

export function NothingMatches(): ReactNode {
  return (
    <Empty title="No level matches the filter" advice={filterAdvice(useView((view) => view.filter))}>
      <Button onClick={() => setFilter('')}>Clear the filter</Button>
    </Empty>
  )
}
