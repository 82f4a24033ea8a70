import type { Kinds } from '../kind'
import { canFailForGood } from '../play/stakes'
import { gateOf } from '../project/lookup'
import type { Project } from '../project/schema'
import { type Analysis, analyseStory } from '../story/analysis'
import { BARE_NODE, flagSpec, type StoryNode } from '../story/graph'
import type { Place, ProofOf } from './problem'
import { levelWorth } from './worth'

/** The project's story, analysed. */
export interface Progress extends Analysis {
  /** The place of each story node, in file order: game flags, then each pack and its levels. Drafts are left out. */
  readonly places: readonly Place[]
}

/** A thorough analysis makes the project's whole effort, which can take minutes. */
export function analyseProgress(
  { gameFlags, packs, settings }: Project,
  proofOf: ProofOf,
  kinds: Kinds,
  isThorough = false,
): Progress {
  const places: Place[] = gameFlags.map((gameFlag) => ({ gameFlag }))
  const specs = gameFlags.map(flagSpec)
  for (const pack of packs) {
    const gate = gateOf(pack)
    places.push({ pack })
    specs.push({ ...BARE_NODE, type: 'pack', gate })
    for (const level of pack.levels) {
      if (level.draft) continue
      const { requiredFlag, onSolveFlag, onFailFlag } = level.config
      const proof = proofOf(level)
      const stars = levelWorth(level, proof, settings)
      const kind = kinds.get(level.kind)
      const locks = canFailForGood(level, kind)
      const isPlayable = proof?.type !== 'invalid' && !(proof?.type === 'solved' && proof.moves === 0)
      places.push({ pack, level })
      specs.push({
        type: 'level',
        gate,
        requires: requiredFlag ? [requiredFlag] : BARE_NODE.requires,
        onSolve: onSolveFlag,
        onFail: locks ? onFailFlag : '',
        stars,
        hasFinalStars: stars > 1 && kind?.movesReveal === true,
        canSolve: stars > 0,
        canFail: locks && isPlayable,
      })
    }
  }
  return { ...analyseStory(specs, settings.storyEffort, isThorough), places }
}

export function placeOf({ places }: Progress, { index }: StoryNode): Place {
  return places[index] ?? {}
}
