import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { closeSessions, shareChromium } from '../support/chromium'
import { startVirtualDisplay } from '../support/display'
import { driveEditor } from '../support/editor'
import { FOUR_MOVES, level, pack, projectText, TWO_MOVES, temporaryFolder, WALLED_OFF } from '../support/fixtures'
import { CLI, launchBrowser, launchElectron, ROOT } from '../support/hosts'
import { openOnPhone } from '../support/phone'
import { quickenRetries } from '../support/quick-retries'

export const PROJECT = 'game.puzzles'
export const EMPTY_ROW = '......'

// V8 would spend a fifth of a test optimising code that is seconds from being closed. Hot code still gets optimised.
const LATE_OPTIMISER =
  '--js-flags=--invocation-count-for-maglev=8000 --invocation-count-for-turbofan=60000 --invocation-count-for-osr=5000'

// A virtual display has no GPU, which Electron would otherwise find out by failing at each start. Two helper
// processes are spared too. The test of the packaged app starts it as users do.
const WITHOUT_GPU = [
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess,NetworkServiceInProcess2',
]

export const twoPacks = () => [
  pack('Docks', [level('Two', TWO_MOVES), level('Four', FOUR_MOVES), level('Stuck', WALLED_OFF)]),
  pack('Vault', [level('Last', { rows: ['A..'], goal: { piece: 'A', x: 2, y: 0 } })]),
]

/** Every test runs in a folder of its own, and fails if the page reports an error. */
export const test = base.extend({
  machine: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use, { config, project }) => {
      const stop = project.name === 'electron' && config.workers > 1 ? await startVirtualDisplay() : undefined
      // Node would read any extra certificates at each start, and these tests use no secure connection.
      process.env.NODE_EXTRA_CA_CERTS = ''
      const closeChromium = shareChromium([LATE_OPTIMISER])
      await use({ switches: [LATE_OPTIMISER, ...(stop ? WITHOUT_GPU : [])] })
      await closeChromium()
      await stop?.()
    },
    { scope: 'worker', auto: true },
  ],
  async studio({ machine }, use, { project, tags }) {
    const isElectron = project.name === 'electron'
    const top = temporaryFolder()
    const [folder, data] = [join(top, 'work'), join(top, 'data')]
    mkdirSync(folder)
    const errors = []
    let running
    const studio = {
      folder,
      data,
      get isElectron() {
        expect(tags, 'A test that asks for its host needs @hosts in its title, to run on both').toContain('@hosts')
        return isElectron
      },
      write: (name, text) => writeFileSync(join(folder, name), text),
      read: (name = PROJECT) => readFileSync(join(folder, name), 'utf8'),
      saved: (name = PROJECT) => JSON.parse(studio.read(name)),
      /** Gives the editor the sample's verdicts and tables, which take seconds. The run's data folder keeps them. */
      cacheSampleVerdicts() {
        execFileSync(process.execPath, [CLI, 'check', join(ROOT, 'resources/sample.puzzles')])
        for (const name of ['verdicts', 'tables'])
          cpSync(join(process.env.PUZZLEWRIGHT_DATA, name), join(data, name), { recursive: true })
      },
      /** Waits until a recovery copy that holds the text is whole on the disk. */
      expectRecoveryCopy: (text) =>
        expect(() => {
          const edits = (session) => readFileSync(join(data, 'recovery', session, 'edits.json'), 'utf8')
          expect(readdirSync(join(data, 'recovery')).map(edits).join()).toContain(text)
        }).toPass({ intervals: [100], timeout: 15_000 }),
      /** Stops the editor if it is running, and starts it again. */
      async launch(options = {}) {
        await running?.stop()
        running = await (isElectron ? launchElectron : launchBrowser)({ folder, data, ...machine, ...options })
        const { page } = running
        page.setDefaultTimeout(15_000)
        quickenRetries(page)
        page.on('pageerror', (error) => errors.push(error.message))
        page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
        const editor = { ...running, ...driveEditor(page) }
        return {
          ...editor,
          expectRows: (rows, selector) => expect.poll(() => editor.rows(selector)).toEqual(rows),
          /** Exports a web build, and opens it on a phone. */
          async exportToPhone(name = 'game.html', options = {}) {
            test.skip(!process.env.PUZZLEWRIGHT_BROWSER, 'A web build needs a browser to play it in.')
            await editor.menu('File', 'Export a web build…')
            await editor.chooseFile(name, () => editor.dialog.getByRole('button', { name: 'Export…' }).click())
            await expect(editor.notice).toHaveText(`Exported ${name}`, { timeout: 90_000 })
            return openOnPhone(join(folder, name), options)
          },
          async save() {
            await editor.press('Mod+s')
            await expect(editor.notice).toContainText('Saved')
            await expect(editor.title).not.toContainText('edited')
          },
        }
      },
      async open(packs = twoPacks(), options = {}) {
        studio.write(PROJECT, projectText(packs, options.fields))
        const editor = await studio.launch({ file: PROJECT, ...options })
        await editor.page.getByRole('tree').waitFor()
        return editor
      },
      errors,
    }
    await use(studio)
    await running?.stop()
    await closeSessions()
    rmSync(top, { recursive: true, maxRetries: 5 })
    expect(errors).toEqual([])
  },
})

export { expect }
