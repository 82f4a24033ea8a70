import type { ReactNode } from 'react'
import { stopStorySearch, useIsSearchingStory } from '@/editor/solving/story-search'
import { Link } from '@/ui/Button'
import { ProblemsButton } from './ProblemsButton'

export function StoryStatus(): ReactNode {
  return (
    <>
      <ProblemsButton />
      {useIsSearchingStory() && (
        <>
          <span>Proving the story</span>
          <progress aria-label="Proving the story" />
          <Link onClick={stopStorySearch}>Stop</Link>
        </>
      )}
    </>
  )
}
