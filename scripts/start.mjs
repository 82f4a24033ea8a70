import { join } from 'node:path'
import { build, install, root, run } from './lib/tasks.mjs'

install()
build()
// From where the user stands, so that a relative path after `npm start --` means what they expect.
run(process.execPath, [join(root, 'out/main/cli.cjs'), 'open', ...process.argv.slice(2)], { cwd: process.env.INIT_CWD })
