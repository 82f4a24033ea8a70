import { spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Klotski from 'klotski'
import { allLevels } from '@/core/project/lookup'
import { DEFAULT_BUDGET } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { readSource } from '@/formats/import'
import { blocks } from '@/kinds/blocks/kind'
import { layoutOf } from '@/kinds/blocks/layout'
import { shapeOf } from '@/kinds/shared/sliding/layout'
import { LETTERS } from '@/kinds/shared/sliding/rows'
import { level, pack, projectText, TOO_HARD, temporaryFolder } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { referencePath, referenceText } from '../support/reference'
import { secondsOf } from './cache'
import { cpuSeconds, median, report } from './report'

export const boardsOf = (name) =>
  allLevels(readSource({ path: name, text: referenceText(name) }).project).map(({ board }) => board)
const fiveTimes = (measure) => median(Array.from({ length: 5 }, measure))
const solveAll = (boards) =>
  cpuSeconds(() => {
    for (const board of boards) blocks.solve(board, blocks.start(board), { nodes: DEFAULT_BUDGET })
  })

function asPeerGame(board) {
  const goalFirst = layoutOf(board).parts.toSorted((left, right) => Number(right.isGoal) - Number(left.isGoal))
  const pieces = goalFirst
    .map(shapeOf)
    .map(({ width, height, corner }) => ({ shape: [height, width], position: [corner.y, corner.x] }))
  return { blocks: pieces, boardSize: [5, 4], escapePoint: [3, 1] }
}

export function benchSpeed() {
  const rushHour = 'slide/rush-hardest.txt'
  const boards = boardsOf(rushHour)
  // In turns, so that a change in the machine's speed affects both.
  const passes = Array.from({ length: 5 }, () => {
    const emptyCache = temporaryFolder()
    const pass = { solver: solveAll(boards), command: secondsOf(['solve', referencePath(rushHour)], emptyCache) }
    rmSync(emptyCache, { recursive: true })
    return pass
  })
  const solver = median(passes.map((pass) => pass.solver))
  const command = median(passes.map((pass) => pass.command))
  report('rush-hardest, solver, CPU', `${solver.toFixed(2)} s`)
  report('rush-hardest, whole `puzzlewright solve`, wall clock', `${command.toFixed(2)} s`, {
    text: "the solver's CPU time",
    isMet: command <= solver,
  })

  const layouts = boardsOf('slide/klotski-classic40.tsv')
  const ours = fiveTimes(() => solveAll(layouts))
  const peer = cpuSeconds(() => {
    for (const board of layouts) new Klotski().solve(asPeerGame(board))
  })
  report('klotski-classic40, npm klotski, CPU', `${peer.toFixed(2)} s`)
  report('klotski-classic40, solver, CPU', `${ours.toFixed(2)} s, 1/${(peer / ours).toFixed(1)} of the peer`, {
    text: '1/20',
    isMet: ours * 20 <= peer,
  })
}

/** Boards that use up the whole budget: with short keys, with the longest that count as one node, and with huge ones. */
function hopelessBoards() {
  const strewn = (shapeAt) =>
    Array.from({ length: 16 }, (_, y) => Array.from({ length: 16 }, (_, x) => shapeAt(x, y) ?? '.').join(''))
  const goal = { piece: 'A', x: 15, y: 15 }
  const singles = strewn((x, y) => ((x + y) % 5 === 4 ? undefined : LETTERS[y * 16 + x]))
  const bars = strewn((x, y) =>
    y === 0 && x === 0 ? 'A' : y > 0 && x % 8 <= y % 7 && x + y < 29 ? LETTERS[1 + y * 2 + (x >> 3)] : undefined,
  )
  return [TOO_HARD, { rows: singles, goal }, { rows: bars, goal, metric: 'step' }, { rows: bars, goal, metric: 'path' }]
}

export const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

export function benchMemory() {
  const folder = temporaryFolder()
  const file = join(folder, 'hopeless.puzzles')
  writeFileSync(
    file,
    projectText([
      pack(
        'p',
        hopelessBoards().map((board, index) => level(String(index), board)),
      ),
    ]),
  )
  // With four threads every board is searched at once, so more cores would add nothing.
  for (const threads of ['1', '2', '4']) {
    const env = { ...process.env, PUZZLEWRIGHT_DATA: join(folder, threads), PUZZLEWRIGHT_THREADS: threads }
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ['--import', PRINT_PEAK, CLI, 'solve', file, '--count', '--json'],
      { encoding: 'utf8', env },
    )
    if (!JSON.parse(stdout).levels.every((result) => result.countComplete === false))
      throw new Error('A board did not use up the budget.')
    const megabytes = Number(stderr) / 1024
    report(`peak memory at the default budget, ${plural(Number(threads), 'thread')}`, `${megabytes.toFixed(0)} MB`, {
      text: '512 MB',
      isMet: megabytes < 512,
    })
  }
  rmSync(folder, { recursive: true })
}
