import { readdirSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'
import { defineBuildHash } from './scripts/build-hash.mjs'

const root = import.meta.dirname
const files = readdirSync(resolve(root, 'tests/unit'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => `tests/unit/${path.replaceAll('\\', '/')}`)
// Mocks, stubs and fake timers would outlive their file in a shared process.
const mocking = files.filter((path) => /\bvi\./.test(readFileSync(resolve(root, path), 'utf8')))

// Node would read any extra certificates at each start of the command line, and no unit test uses the network.
const env = { NODE_EXTRA_CA_CERTS: '' }

const project = (name, test) => ({
  define: defineBuildHash(root),
  resolve: { alias: { '@': resolve(root, 'src') } },
  test: { name, setupFiles: 'tests/support/setup.ts', testTimeout: 120_000, env, ...test },
})

/** Vitest knows no durations on a first run. These files take the longest, and one at the end would leave cores idle. */
class SlowFirst extends BaseSequencer {
  override async sort(all) {
    const isSlow = ({ moduleId }) => Number(/\/(conformance|fuzz|generation|reference)\.test/.test(moduleId))
    return (await super.sort(all)).sort(
      (first, second) => first.project.name.localeCompare(second.project.name) || isSlow(second) - isSlow(first),
    )
  }
}

export default defineConfig({
  test: {
    globalSetup: ['tests/support/data-folder.ts', 'tests/support/compile-cache.ts'],
    maxWorkers: availableParallelism(),
    sequence: { sequencer: SlowFirst },
    projects: [
      project('shared', { include: ['tests/unit/**/*.test.ts'], exclude: mocking, isolate: false }),
      project('isolated', { include: mocking }),
    ],
  },
})
