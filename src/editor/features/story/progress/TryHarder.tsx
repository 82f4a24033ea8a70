import type { ReactNode } from 'react'
import { proveStoryHarderFix } from '@/core/checks/fixes'
import { edit, useProject } from '@/editor/document/document'
import { useIsSearchingStory } from '@/editor/solving/story-search'
import { Link } from '@/ui/Button'

export function TryHarder(): ReactNode {
  const [fix, isSearching] = [proveStoryHarderFix(useProject()), useIsSearchingStory()]
  return (
    fix && !isSearching && <Link onClick={() => edit('Try harder to prove the story', fix.change)}>{fix.label}</Link>
  )
}
