import { checkProject } from '@/core/checks/project'
import { combineEdits, moveLevels, removeLevels, updateLevels } from '@/core/project/edits'
import { readProject, writeProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { compare } from '@/core/releases/compare'
import { addRelease } from '@/core/releases/edits'
import { releasesIn } from '@/core/releases/store'
import { versionOfProject, versionOfRelease } from '@/core/releases/version'
import { kinds } from '@/kinds/rules'
import { FOUR_MOVES, level, pack, projectText, TWO_MOVES } from '../support/fixtures'
import { median, report } from './report'

const [LEVELS, PACK_SIZE, RELEASES, CHANGES] = [10_000, 25, 50, 20]
const UNDER_A_SECOND = (time) => ({ isMet: time < 1000, text: 'under 1 s' })

/** Each number gives another board, by the walls in its top and bottom rows. */
function boardFor(number, { rows, ...rest } = TWO_MOVES) {
  const walls = number.toString(2).padStart(18, '0').replaceAll('0', '.').replaceAll('1', '#')
  return { ...rest, rows: [walls.slice(0, 6), ...rows.slice(1, 4), walls.slice(6, 12), walls.slice(12)] }
}

function timed(work) {
  const start = performance.now()
  return [work(), performance.now() - start]
}

/** Twenty changes: mostly boards, with some moves and removals. */
function changesFor(project, round) {
  const levels = allLevels(project)
  return combineEdits(
    ...Array.from({ length: CHANGES }, (_, at) => {
      const { id } = levels[((round * CHANGES + at) * 7919) % levels.length]
      if (at % 10 === 0) return removeLevels([id])
      if (at % 10 === 1) return moveLevels([id], { pack: `p${round}` })
      return updateLevels([id], { board: boardFor(round * CHANGES + at, FOUR_MOVES) })
    }),
  )
}

export function benchReleases() {
  const packs = Array.from({ length: LEVELS / PACK_SIZE }, (_, index) => {
    const numbers = Array.from({ length: PACK_SIZE }, (_, at) => index * PACK_SIZE + at)
    return pack(
      `p${index}`,
      numbers.map((at) => level(String(at).padStart(10, 'k'), boardFor(at), { name: `Level ${at + 1}` })),
    )
  })
  let project = readProject(projectText(packs))
  const first = writeProject(project)
  const proofOf = () => ({ type: 'solved', moves: 12, optimal: true, solution: [] })
  for (let round = 0; round < RELEASES; round++) {
    const release = addRelease(
      { id: String(round).padStart(10, 'r'), name: `1.${round}`, time: Date.now() },
      proofOf,
      kinds,
    )
    project = changesFor(project, round)(release(project))
  }
  const [text, bare] = [writeProject(project), writeProject({ ...project, releases: [] })]
  const share = (text.length - bare.length) / bare.length
  report(
    '50 releases of 20 changes each, 10,000 levels',
    `${Math.round(share * 100)}% of ${(bare.length / 1e6).toFixed(1)} MB`,
    {
      isMet: share < 1,
      text: "less than the project's size",
    },
  )

  // Each starts from a project that was just read, so nothing is cached.
  for (const [name, at] of [
    ['the latest release', -1],
    ['the first release', 0],
  ]) {
    const fresh = readProject(text)
    const [{ levels }, time] = timed(() =>
      compare(versionOfRelease(releasesIn(fresh.releases).at(at), fresh, kinds), versionOfProject(fresh, kinds)),
    )
    report(`Compare 10,000 levels with ${name}`, `${time.toFixed(0)} ms, ${levels.length} differ`, UNDER_A_SECOND(time))
  }
  const eased = readProject(bare)
  for (const [name, newer] of [
    ['another file', readProject(bare)],
    ['a file in which all differ', { ...eased, settings: { ...eased.settings, parSlack: 10 } }],
  ]) {
    const older = readProject(first)
    const [{ levels }, time] = timed(() => compare(versionOfProject(older, kinds), versionOfProject(newer, kinds)))
    report(`Compare 10,000 levels with ${name}`, `${time.toFixed(0)} ms, ${levels.length} differ`, UNDER_A_SECOND(time))
  }

  const withAndWithout = (measure) => [text, bare].map((each) => `${measure(each).toFixed(1)} ms`).join(', or ')
  const opening = (each) => median(Array.from({ length: 5 }, () => timed(() => readProject(each))[1]))
  report('Read the project with its releases, or without', withAndWithout(opening))
  const checking = (each) => {
    const read = readProject(each)
    return median(Array.from({ length: 15 }, () => timed(() => checkProject({ ...read }, () => undefined, kinds))[1]))
  }
  // The first runs would time the compiler.
  checking(bare)
  report('Check it again with its releases, or without', withAndWithout(checking))
}
