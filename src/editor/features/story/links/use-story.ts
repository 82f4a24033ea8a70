import type { Pack, Project } from '@/core/project/schema'
import { projectOf, useDocument } from '@/editor/document/document'

const hasSameStory = (pack: Pack, other: Pack | undefined): boolean =>
  pack === other ||
  (pack.levels.length === other?.levels.length &&
    pack.levels.every(({ id, name, config }, index) => {
      const level = other.levels[index]
      return level?.config === config && level.id === id && level.name === name
    }))

let known: Project | undefined

/** The project as it was when its flags or names last changed, so that painting a board reads no links again. */
export function useStory(): Project {
  return useDocument((state) => {
    const [now, old] = [projectOf(state), known]
    const isSame =
      old?.gameFlags === now.gameFlags &&
      old.packs.length === now.packs.length &&
      now.packs.every((pack, index) => hasSameStory(pack, old.packs[index]))
    known = isSame ? old : now
    return known
  })
}
