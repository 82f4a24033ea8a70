import { useMemo } from 'react'
import { joinLists } from '@/core/group'
import { useProject } from '@/editor/document/document'
import { useView } from '@/editor/document/view'
import type { Column } from '@/editor/widgets/levels/columns'
import { type Chapter, type Entry, useChapters } from '@/editor/widgets/levels/entries'
import { filteringOf, gameColumns } from '@/editor/widgets/levels/filter'

/** What the overview's pages show. */
export interface Game {
  readonly chapters: readonly Chapter[]
  readonly columns: readonly Column[]
  readonly isFiltered: boolean
  /** The entries that the filter lets through, pack by pack. */
  readonly byPack: readonly (readonly Entry[])[]
  readonly shown: readonly Entry[]
  readonly all: readonly Entry[]
}

export function useGame(): Game {
  const [project, chapters] = [useProject(), useChapters()]
  const filtering = filteringOf(
    project,
    useView((view) => view.filter),
  )
  const columns = gameColumns(project)
  return useMemo(() => {
    const all = joinLists(chapters.map(({ entries }) => entries))
    const byPack = chapters.map((chapter) => filtering?.entriesIn(chapter) ?? chapter.entries)
    return {
      chapters,
      columns,
      isFiltered: filtering !== undefined,
      byPack,
      shown: filtering ? joinLists(byPack) : all,
      all,
    }
  }, [chapters, columns, filtering])
}
