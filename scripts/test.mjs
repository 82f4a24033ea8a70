import { findHosts } from './lib/hosts.mjs'
import { build, install, npm, npx } from './lib/tasks.mjs'

install()
const hosts = findHosts()
npm(['run', 'typecheck'])
npm(['run', 'lint'])
build()
npx(['vitest', 'run'])
hosts.runNode(['node_modules/@playwright/test/cli.js', 'test'])
