import { type ReactNode, useEffect, useState } from 'react'
import { canFailForGood } from '@/core/play/stakes'
import type { Level } from '@/core/project/schema'
import { type FlagKey, typeFlag } from '@/core/story/links'
import { levelEnd } from '@/core/story/needs'
import { plural } from '@/core/text/words'
import { currentPlace, edit, showWorkspace, useDocument } from '@/editor/document/document'
import { countShut, useProblems } from '@/editor/solving/problems'
import type { BoundField } from '@/editor/widgets/config-form'
import { isAboutStory, ProblemNotes } from '@/editor/widgets/ProblemNotes'
import { kinds } from '@/kinds/rules'
import { Link } from '@/ui/Button'
import { Section, sharedValue } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import { FlagField } from './flags/FlagField'
import { NeedsFields } from './links/NeedsFields'
import { foldPacks } from './state'

export function StoryLinks({ levels: [level, another] }: { readonly levels: readonly Level[] }): ReactNode {
  if (!level || another) return null
  return (
    <Section title="Story">
      <NeedsFields end={levelEnd(level.id)} />
      <Consequences level={level} />
    </Section>
  )
}

function flagField(levels: readonly Level[], key: FlagKey, name: string): BoundField<string> {
  return {
    value: sharedValue(levels, ({ config }) => config[key]),
    onCommit: (flag) => edit(`Change ${name}`, typeFlag(levels, key, flag)),
  }
}

export function StorySettings({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const locks = levels.some((level) => canFailForGood(level, kinds.get(level.kind)))
  const hasFailFlag = levels.some(({ config }) => config.onFailFlag)
  return (
    <Section title="Story flags">
      <FlagField label="Requires" placeholder="Nothing" {...flagField(levels, 'requiredFlag', 'the required flag')} />
      <FlagField label="On solve" placeholder="No flag" {...flagField(levels, 'onSolveFlag', 'the solve flag')} />
      {(locks || hasFailFlag) && (
        <FlagField label="On fail" placeholder="No flag" {...flagField(levels, 'onFailFlag', 'the fail flag')} />
      )}
      {hasFailFlag && !locks && (
        <p className={ui.note}>The fail flag is never set, since no failure here is permanent.</p>
      )}
    </Section>
  )
}

function showOnMap(): void {
  const pack = currentPlace()?.pack
  if (pack) foldPacks([pack.id], false)
  showWorkspace('progress')
}

function Consequences({ level }: { readonly level: Level }): ReactNode {
  const isMapShown = useDocument((state) => state.workspace === 'progress')
  const problems = useProblems()
  const [shut, setShut] = useState(0)
  const canShut = !level.draft && canFailForGood(level, kinds.get(level.kind))
  useEffect(() => {
    if (canShut && problems.project) countShut(level).then(setShut, console.error)
    else setShut(0)
  }, [canShut, level, problems])
  if (level.draft) return null
  return (
    <>
      {shut > 0 && <p className={ui.note}>Failing here for good shuts {plural(shut, 'later level')}.</p>}
      <ProblemNotes place={{ level }} shows={isAboutStory} />
      {!isMapShown && <Link onClick={showOnMap}>Show on the progress map</Link>}
    </>
  )
}
