import { type ReactNode, Suspense, use } from 'react'
import type { Kind } from '@/core/kind'
import { allLevels } from '@/core/project/lookup'
import type { Project } from '@/core/project/schema'
import { bindKinds } from '@/core/resources/bind'
import { loadSample } from '@/editor/io/sample'
import { kinds } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'
import styles from './kind-menu.module.css'

let loading: Promise<Project> | undefined

function SampleBoard({ kind }: { readonly kind: Kind }): ReactNode {
  loading ??= loadSample()
  const sample = use(loading)
  const levels = allLevels(sample).filter((level) => level.kind === kind.id)
  // A pack's first level is too bare to show the kind, and its last too busy.
  const level = levels[Math.floor((levels.length - 1) / 2)]
  const Picture = kindViews.get(kind.id)?.Picture
  const resources = bindKinds(sample, kinds).get(kind.id)?.resources
  return level && Picture && <Picture board={kind.board.parse(level.board)} resources={resources} showsAnswer />
}

/** One of the sample's levels of that kind. */
export function KindPicture({ kind }: { readonly kind: Kind }): ReactNode {
  return (
    <span className={styles.picture} aria-hidden>
      <Suspense>
        <SampleBoard kind={kind} />
      </Suspense>
    </span>
  )
}
