import { findHosts } from './lib/hosts.mjs'
import { build, install } from './lib/tasks.mjs'

install()
const hosts = findHosts()
build()
hosts.runNode(['--import', 'tsx', 'tests/bench/run.ts', ...process.argv.slice(2)])
