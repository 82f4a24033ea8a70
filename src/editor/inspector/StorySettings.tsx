import type { ReactNode } from 'react'
import type { Problem } from '@/core/checks/problem'
import { canFailForGood } from '@/core/play/stakes'
import type { Level } from '@/core/project/schema'
import { shutByFailing } from '@/core/story/analysis'
import { plural } from '@/core/text/words'
import { kinds } from '@/kinds/rules'
import { Section } from '@/ui/fields/Field'
import { FlagField } from '../flags/FlagField'
import { ProblemNotes } from '../problems/ProblemNotes'
import { useProblems } from '../solving/problems'
import { showWorkspace, useDocument } from '../state/document'
import { configField } from './config-form'

export function isAboutStory({ code, subject, level }: Problem): boolean {
  if (code === 'invalid-tag' || code === 'unusual-tag') return subject !== level?.config.tag
  return ['flag-never-set', 'flag-cycle', 'soft-lock', 'progress-unknown'].includes(code)
}

export function StorySettings({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const only = levels.length === 1 ? levels[0] : undefined
  const locks = levels.some((level) => canFailForGood(level, kinds.get(level.kind)))
  const hasFailFlag = levels.some(({ config }) => config.onFailFlag)
  return (
    <Section title="Story flags">
      <FlagField label="Requires" placeholder="Nothing" {...configField(levels, 'requiredFlag', 'the required flag')} />
      <FlagField label="On solve" placeholder="No flag" {...configField(levels, 'onSolveFlag', 'the solve flag')} />
      {(locks || hasFailFlag) && (
        <FlagField label="On fail" placeholder="No flag" {...configField(levels, 'onFailFlag', 'the fail flag')} />
      )}
      {hasFailFlag && !locks && <p className="note">The fail flag is never set, since no failure here is permanent.</p>}
      {only && <Consequences level={only} />}
    </Section>
  )
}

function Consequences({ level }: { readonly level: Level }): ReactNode {
  const { progress } = useProblems()
  const isMapShown = useDocument((state) => state.workspace === 'progress')
  const node = progress.story.nodes[progress.places.findIndex((place) => place.level === level)]
  if (!node) return null
  const isSoftLock = progress.softLocks.has(node)
  const shut = isSoftLock ? shutByFailing(progress, node).filter(({ type }) => type === 'level').length : 0
  return (
    <>
      {shut > 0 && <p className="note">Failing here for good shuts {plural(shut, 'later level')}.</p>}
      <ProblemNotes place={level} shows={isAboutStory} />
      {!isMapShown && (isSoftLock || node.requires.length > 0 || node.onSolve || node.onFail) && (
        <button type="button" className="link" onClick={() => showWorkspace('progress')}>
          Show on the progress map
        </button>
      )}
    </>
  )
}
