import { type ReactNode, useMemo } from 'react'
import { cascade, inheritedSkin } from '@/core/art/skin'
import type { BoardTexts } from '@/core/languages/text'
import { boardTextsIn, interfaceOverrides, targetsOf } from '@/core/languages/translate'
import { catalogueFor, phrasebookFor } from '@/core/messages/phrasebook'
import { type Translator, translatorFor } from '@/core/messages/translator'
import type { Level, Project } from '@/core/project/schema'
import { parseMarkdown } from '@/core/rich-text/markdown'
import { openBoard } from '@/editor/document/board-session'
import { ProjectImages } from '@/editor/widgets/images/ProjectImages'
import { kinds } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'
import { BoardTextContext } from '@/ui/board-text'
import { MarkdownReader } from '@/ui/rich-text/RichText'
import { SkinContext } from '@/ui/skin/looks'
import { TranslatorContext } from '@/ui/translator'
import { catalogue } from './messages'

/** A project in one of its languages. */
export interface Edition {
  readonly project: Project
  readonly language: string
  readonly t: Translator
}

export function editionOf(project: Project, language = project.language): Edition {
  const papers = Array.from(kindViews.values(), ({ paper }) => paper?.catalogue)
  const all = Object.assign(catalogueFor(kinds.values()), catalogue, ...papers)
  const overrides = Object.fromEntries(
    [project.language, ...targetsOf(project)].map((tag) => [tag, interfaceOverrides(project, tag)]),
  )
  return { project, language, t: translatorFor(phrasebookFor(all, language, project.language, overrides)) }
}

export function textsOf({ language }: Edition, level: Level): BoardTexts {
  return boardTextsIn(level, language, kinds)
}

/** All that a page needs around it, since pages are also drawn outside the editor's own tree. */
export function InEdition({
  edition,
  children,
}: {
  readonly edition: Edition
  readonly children: ReactNode
}): ReactNode {
  return (
    <TranslatorContext value={edition.t}>
      <MarkdownReader value={parseMarkdown}>
        <ProjectImages>{children}</ProjectImages>
      </MarkdownReader>
    </TranslatorContext>
  )
}

interface FigureProps {
  readonly edition: Edition
  readonly level: Level
  /** Without one, it is the puzzle. */
  readonly state?: unknown
}

/** The level's board as its kind draws it on paper, in its skin and the edition's language. */
export function Figure({ edition, level, state }: FigureProps): ReactNode {
  const texts = useMemo(() => textsOf(edition, level), [edition, level])
  const opened = openBoard(level)
  if (!opened) return null
  const Drawn = opened.views.paper?.Figure ?? opened.views.Picture
  return (
    <SkinContext value={cascade(inheritedSkin(edition.project, level), level.skin)}>
      <BoardTextContext value={texts}>
        <Drawn board={opened.board} state={state} resources={opened.kind.resources} />
      </BoardTextContext>
    </SkinContext>
  )
}
