import seedrandom from 'seedrandom'
import { checkProject } from '@/core/checks/project'
import { readProject } from '@/core/project/file'
import { kinds } from '@/kinds/rules'
import { pack, projectText } from './fixtures'

/** A level that is worth `stars` and can fail for good only if told to. Its verdict is given, not searched for. */
export const storyLevel = (id, { needs, onSolve, onFail, stars = 3, canFail = false, ...fields } = {}) => ({
  id,
  name: id,
  kind: 'blocks',
  board: { isSolvable: stars > 0 },
  parMoves: [0, 0, 3, 4][stars],
  accepted: stars === 2 ? ['par-unreachable'] : [],
  config: {
    requiredFlag: needs,
    onSolveFlag: onSolve,
    onFailFlag: onFail,
    ...(canFail && { timeLimit: 9, maxAttempts: 1 }),
  },
  ...fields,
})

const givenProof = ({ board }) =>
  board.isSolvable ? { type: 'solved', solution: [], moves: 4, optimal: true } : { type: 'unsolvable' }

export const gate = (starsToUnlock) => ({ locked: true, starsToUnlock })

export const checkStoryOf = (packs, fields = {}) =>
  checkProject(readProject(projectText(packs, fields)), givenProof, kinds)

export const checkDrawn = (project) => checkProject(project, givenProof, kinds)

export const listed = ({ problems }) =>
  problems.map(({ code, pack, level, gameFlag }) => `${code} ${(level ?? pack)?.id ?? gameFlag.flag}`)

/**
 * Acts of ten levels, each behind a gate at half of the stars before it. Most levels need the flag of one of the last
 * `span`, a quarter can fail for good, and half of those then open a detour to the same flag.
 */
export function branchingStory(seed, { count = 200, span = 10, joins = 0, starsPerAct = 15 } = {}) {
  const random = seedrandom(`story ${seed}`)
  const [levels, flags] = [[], []]
  const earlier = () => flags.at(-1 - Math.floor(random() * Math.min(span, flags.length)))
  const gameFlags = []
  while (levels.length < count) {
    const at = levels.length
    let needs = random() < 0.85 ? earlier() : undefined
    if (needs && random() < joins) {
      const both = [needs, earlier()]
      const sets = random() < 0.5 ? [both] : both.map((flag) => [flag])
      needs = `J${at}`
      gameFlags.push(...sets.map((requires) => ({ flag: needs, requires })))
    }
    const canFail = random() < 0.3
    const hasDetour = canFail && at + 1 < count && random() < 0.5
    levels.push(storyLevel(`L${at}`, { needs, onSolve: `F${at}`, onFail: hasDetour ? `X${at}` : '', canFail }))
    if (hasDetour)
      levels.push(storyLevel(`L${at + 1}`, { needs: `X${at}`, onSolve: `F${at}`, canFail: random() < 0.25 }))
    flags.push(`F${at}`)
  }
  const packs = Array.from({ length: Math.ceil(count / 10) }, (_, act) =>
    pack(`p${act}`, levels.slice(act * 10, act * 10 + 10), act > 0 ? gate(act * starsPerAct) : {}),
  )
  return { packs, gameFlags }
}
