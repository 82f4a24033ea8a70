import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { build, install, root } from './lib/tasks.mjs'

// npm runs this before it packs, and in its clone when it installs from git. For a global install, it has put that
// clone's dependencies elsewhere.
if (!existsSync(join(root, 'node_modules', 'electron-vite'))) install()
build()
