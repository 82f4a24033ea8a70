import type { Pack, Project } from '../project/schema'
import { numeralsIn } from './numerals'
import { USUAL_STEM } from './series'

/** In somebody else's collection, "Microban 57" says which puzzle it is, and must stay so wherever the level goes. */
export const keepingOwnNumbers = (project: Project): Project => ({ ...project, packs: project.packs.map(marked) })

function marked(pack: Pack): Pack {
  const hasOwn = pack.levels.some(({ name }, at) => name !== `${USUAL_STEM}${at + 1}` && numeralsIn(name).length > 0)
  return hasOwn ? { ...pack, keepsNames: true } : pack
}
