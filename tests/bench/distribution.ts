import { spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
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
