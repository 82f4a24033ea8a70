import { checkProject } from '@/core/checks/project'
import { readProject } from '@/core/project/file'
import { kinds } from '@/kinds/rules'
import { projectText } from './fixtures'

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

export const listed = ({ problems }) =>
  problems.map(({ code, pack, level, gameFlag }) => `${code} ${(level ?? pack)?.id ?? gameFlag.flag}`)
