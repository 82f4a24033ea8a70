import fc from 'fast-check'
import { removeRemark, setResolved, writeRemark } from '@/core/notes/edits'
import { STATUSES } from '@/core/notes/schema'
import { setStatus } from '@/core/notes/status'
import { createLevel, createPack } from '@/core/project/create'
import {
  insertLevels,
  insertPacks,
  moveLevels,
  movePacks,
  removeLevels,
  removePacks,
  updateConfig,
  updateLevels,
  updatePacks,
  updateSettings,
} from '@/core/project/edits'
import { allLevels } from '@/core/project/lookup'
import { addGameFlag } from '@/core/story/flag-edits'
import { kinds } from '@/kinds/rules'

const EDITS = {
  rename: ({ level, word }) => updateLevels([level], { name: word }),
  board: ({ level, number }) =>
    updateLevels([level], { board: { inputs: [1, 2, 3, 4], solution: [1, 1 + (number % 4)] } }),
  prompt: ({ level, word }) => updateConfig([level], () => ({ prompt: word })),
  add: ({ pack, other, word }) =>
    insertLevels([createLevel(word, kinds.get('sequence'), { name: word, board: { inputs: [1], solution: [1] } })], {
      pack,
      before: other,
    }),
  remove: ({ level }) => removeLevels([level]),
  move: ({ level, pack, other }) => moveLevels([level], { pack, before: other }),
  addPack: ({ pack, word }) => insertPacks([createPack(word, word, [])], pack),
  removePack: ({ pack }) => removePacks([pack]),
  movePack: ({ pack }) => movePacks([pack]),
  renamePack: ({ pack, word }) => updatePacks([pack], { name: word }),
  setting: ({ number }) => updateSettings({ freeHints: number }),
  flag: ({ word }) => addGameFlag(word),
}

/** On the note `n` of a level or a pack, or its reply `r`, if the project has them. */
const placeOf = ({ level, pack, number }, fields) => ({
  owner: number % 3 === 0 ? { of: 'packs', id: pack } : { of: 'levels', id: level },
  note: 'n',
  ...fields,
})
const saying = (at, fields) => writeRemark(placeOf(at, fields), { author: '', time: at.word, text: `<${at.word}>` })

const ANNOTATIONS = {
  note: (at) => saying(at, { note: at.word }),
  reword: (at) => saying(at),
  reply: (at) => saying(at, { reply: at.word }),
  rewordReply: (at) => saying(at, { reply: 'r' }),
  resolve: (at) => setResolved(placeOf(at), at.number % 2 === 0),
  removeNote: (at) => removeRemark(placeOf(at)),
  removeReply: (at) => removeRemark(placeOf(at, { reply: 'r' })),
  release:
    ({ word }) =>
    (project) => {
      const { releases } = project
      const release = { id: word, name: word, time: releases.length, shippedHash: '', shippedLines: [] }
      return { ...project, releases: [...releases, release] }
    },
  status: ({ level, number }) => setStatus([level], STATUSES[number % 4]),
  analytics: ({ level, number }) => updateLevels([level], { analytics: { [`Measure ${number % 2}`]: number } }),
}

const listsOf = (edits) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(99), fc.nat(99), fc.nat(99)), { maxLength: 6 })

export const randomEdits = listsOf(EDITS)
export const randomAnnotations = listsOf(ANNOTATIONS)

/** Every name and id that an edit makes starts with `who`. */
export function applyEdits(start, edits, who) {
  return edits.reduce((project, [name, a, b, number], step) => {
    const pick = (items, at) => items[at % items.length]?.id
    const levels = allLevels(project)
    return (EDITS[name] ?? ANNOTATIONS[name])({
      level: pick(levels, a),
      other: pick(levels, b),
      pack: pick(project.packs, number),
      number,
      // It ends in a letter, or names such as "Ours1" and "Ours2" would be renumbered.
      word: `${who}${step}x`,
    })(project)
  }, start)
}
