import { findElectron, sandboxArguments } from './lib/electron.mjs'
import { fail, install, npx, root } from './lib/tasks.mjs'

install()
// electron-vite does not download Electron by itself.
const electron =
  findElectron(root) ?? fail('Electron could not be downloaded. `npm start` serves the editor without it.')
const flags = sandboxArguments().length > 0 ? ['--noSandbox'] : []
npx(['electron-vite', 'dev', ...flags], { env: { ...process.env, ELECTRON_EXEC_PATH: electron } })
