import { execFileSync } from 'node:child_process'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { referenceRows } from '../support/reference'
import { report } from './report'

export function benchWebSize() {
  const folder = temporaryFolder()
  writeFileSync(
    join(folder, 'boards.txt'),
    referenceRows('slide/rush-hardest.txt')
      .slice(0, 100)
      .map((row) => row.join(' '))
      .join('\n'),
  )
  execFileSync(process.execPath, [CLI, 'export', 'boards.txt', '--to', 'web', '--out', '.'], { cwd: folder })
  const kilobytes = statSync(join(folder, 'index.html')).size / 1000
  rmSync(folder, { recursive: true })
  report('Web build of 100 sliding-block levels', `${kilobytes.toFixed(0)} KB`, {
    isMet: kilobytes < 600,
    text: 'under 600 KB',
  })
}
