import { type ReactNode, useEffect, useState } from 'react'
import { isLoaded, load, type Needs } from '@/core/load'
import type { WordList } from '@/core/project/schema'
import { messageOf } from '@/core/text/input-error'
import { Empty } from '@/ui/Empty'

const NO_LISTS: readonly WordList[] = []

/** Loads what is needed, and renders again when that is done or has failed. */
export function useLoading(needs: Needs, lists: readonly WordList[] = NO_LISTS): { isReady: boolean; fault?: string } {
  const isReady = isLoaded(needs, lists)
  const key = JSON.stringify([needs.code.map(({ id }) => id), needs.lists])
  const [outcome, setOutcome] = useState<{ key: string; lists: readonly WordList[]; fault?: string }>()
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the needs
  useEffect(() => {
    const loading = load(needs, lists)
    if (isReady) return
    loading.then(
      () => setOutcome({ key, lists }),
      (fault) => setOutcome({ key, lists, fault: messageOf(fault) }),
    )
  }, [key, lists, isReady])
  return { isReady, fault: !isReady && outcome?.key === key && outcome.lists === lists ? outcome.fault : undefined }
}

interface LoadedProps {
  readonly needs: Needs
  readonly lists?: readonly WordList[]
  readonly children: ReactNode
}

/** Mounts its children only once they can use what they need. */
export function Loaded({ needs, lists, children }: LoadedProps): ReactNode {
  const { isReady, fault } = useLoading(needs, lists)
  if (isReady) return children
  if (fault) return <Empty title="This could not be loaded" advice={fault} />
  return (
    <div className="empty if-slow">
      <progress aria-label="Loading" />
    </div>
  )
}
