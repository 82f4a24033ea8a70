import { spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dealGame, holdingsOf } from '@/core/distribution/game'
import { sumOf } from '@/core/group'
import { dice, gapUnder, partyOf, playerIds, times, town as townOf, usualTown } from '../support/deals'
import { keypad, pack, projectText, temporaryFolder } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { median, report } from './report'

const OBJECTS = 10

/** From 4 to 13 puzzles at an object. The first at each needs a flag from the object before, so every game is checked for it. */
function town() {
  const objects = Array.from({ length: OBJECTS }, (_, at) => ({ id: `object-${at}`, name: `Object ${at}` }))
  const levels = objects.flatMap(({ id }, at) =>
    Array.from({ length: 4 + at }, (_, index) => ({
      ...keypad(
        `${id}-${index}`,
        index === 0 ? { onSolveFlag: `F${at}`, requiredFlag: at > 0 ? `F${at - 1}` : '' } : {},
      ),
      linkedObjects: [id],
      estimate: 30 + 20 * index,
    })),
  )
  return projectText([pack('p', levels)], { objects })
}

export function benchSimulation() {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'town.puzzles'), town())
  writeFileSync(join(folder, 'peak.cjs'), "process.on('exit', () => console.error(process.resourceUsage().maxRSS))")
  const simulate = (games) => {
    const start = performance.now()
    const call = ['-r', './peak.cjs', CLI, 'simulate', 'town.puzzles', '--players', '8', '--games', String(games)]
    const { status, stderr } = spawnSync(process.execPath, call, { cwd: folder, encoding: 'utf8' })
    if (status !== 0) throw new Error(stderr)
    return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1024 }
  }
  const runs = Array.from({ length: 5 }, () => simulate(100_000))
  const [seconds, megabytes] = [median(runs.map((run) => run.seconds)), median(runs.map((run) => run.megabytes))]
  const million = simulate(1_000_000)
  rmSync(folder, { recursive: true })
  report('Simulate 100,000 games, 8 players, 10 objects', `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`, {
    isMet: seconds < 2,
    text: 'under 2 s',
  })
  report('Simulate 1,000,000 of the same', `${million.seconds.toFixed(2)} s, ${million.megabytes.toFixed(0)} MB`, {
    isMet: million.megabytes < megabytes * 1.1,
    text: 'within 10% of that memory',
  })
}

const timed = (work) => {
  const start = performance.now()
  return { result: work(), milliseconds: performance.now() - start }
}

export function benchBalancedDeal() {
  const roll = dice('bench')
  const games = times(200, (index) => {
    const [project, party] = [usualTown(roll), partyOf(playerIds(7), `T${index}`)]
    return { ...timed(() => gapUnder('balanced', project, party)), app: gapUnder('app', project, party) }
  })
  const [balanced, app] = ['result', 'app'].map((key) => sumOf(games.map((game) => game[key])) / games.length)
  report('Balanced deal, 7 players, 8 objects: mean gap', `${balanced.toFixed(0)} s, the app's ${app.toFixed(0)} s`, {
    isMet: balanced < app / 3,
    text: "under a third of the app's",
  })
  const each = games.map(({ milliseconds }) => milliseconds)
  report('One such deal', `${median(each).toFixed(1)} ms, the first ${each[0].toFixed(0)} ms`, {
    isMet: median(each) < 50,
    text: 'under 50 ms',
  })
  const large = townOf(times(300, () => times(roll(2, 12), () => roll(60, 600))))
  const crowd = partyOf(playerIds(1000))
  const first = timed(() => dealGame(large, crowd))
  const kept = holdingsOf(first.result)
  const second = timed(() => dealGame(large, { ...partyOf(playerIds(999)), kept }))
  report('Balanced deal, 1,000 players, 300 objects', `${first.milliseconds.toFixed(0)} ms, gap ${first.result.gap} s`)
  report('The same after one leaves', `${second.milliseconds.toFixed(0)} ms`)
}
