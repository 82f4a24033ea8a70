import { execSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import { launchChromium } from '../support/chromium'
import { temporaryFolder } from '../support/fixtures'
import { ROOT } from '../support/hosts'

// As a user's shell has it: without what `npm test` hands down to its scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|ELECTRON_|NODE_OPTIONS)/i.test(name),
  ),
)
const isWindows = process.platform === 'win32'
let top
const shell = (command, cwd = top) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

/** A repository of the working tree as it stands, with nothing installed or built. */
function freshCheckout() {
  const folder = join(top, 'checkout')
  for (const path of shell('git ls-files -z --cached --others --exclude-standard', ROOT).split('\0')) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(folder, path))
  }
  shell(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test',
    folder,
  )
  return folder
}

function expectEveryCommandToRun(run, work) {
  writeFileSync(join(work, 'godot.liquid'), run('template godot').stdout)
  const calls = [
    // `npm test` has cached no verdict for this budget, so each of the installed solvers runs.
    'solve game.puzzles --budget 200',
    'check game.puzzles',
    'replay game.puzzles --level 1 --moves []',
    'distribute game.puzzles --object crane --solo a',
    'simulate game.puzzles --players 2 --games 10',
    ...['json', 'unity', 'unity-package', 'unreal', 'quest', 'web', 'table', 'tiled'].map(
      (target) => `export game.puzzles --to ${target} --out out`,
    ),
    'template',
    'export game.puzzles --to template --template godot.liquid --out out',
    'release game.puzzles --name 1.0',
    'diff game.puzzles --since 1.0',
    'accept game.puzzles --all',
    'import out/DT_Puzzles.csv --out new.puzzles',
    'generate --kind sudoku --count 2 --seed a --out made.puzzles',
    'merge game.puzzles new.puzzles game.puzzles',
  ]
  for (const call of calls) expect(run(call), call).toMatchObject({ status: 0, stderr: '' })
  const commands = [
    ...run('--help')
      .stdout.split('Commands:')[1]
      .matchAll(/^ {2}(\w+)/gm),
  ].map((match) => match[1])
  expect(new Set(['open', 'help', ...calls.map((call) => call.split(' ')[0])])).toEqual(new Set(commands))
}

// One after the other, so that the second finds the sample's verdicts in the run's data folder.
test.describe.configure({ mode: 'default' })
test.beforeEach(() => {
  top = temporaryFolder()
})
test.afterEach(() => rmSync(top, { recursive: true, maxRetries: 5 }))

for (const [route, source] of Object.entries({
  'npm pack': (checkout) => {
    // The other route installs the dependencies, by the same script.
    symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'), 'junction')
    return join(checkout, shell('npm pack --silent', checkout).trim().split('\n').at(-1))
  },
  'a git URL': (checkout) => `git+${pathToFileURL(checkout)}`,
})) {
  test(`installed from ${route}, puzzlewright runs`, async () => {
    const checkout = freshCheckout()
    const [prefix, work] = [join(top, 'prefix'), join(top, 'work')]
    shell(`npm install --global --install-links --no-audit --prefix "${prefix}" "${source(checkout)}"`)
    rmSync(checkout, { recursive: true })
    mkdirSync(work)
    const modules = join(prefix, isWindows ? '' : 'lib', 'node_modules')
    expect(readdirSync(modules)).toEqual(['puzzlewright'])
    cpSync(join(modules, 'puzzlewright/resources/sample.puzzles'), join(work, 'game.puzzles'))
    const [program, ...lead] = isWindows
      ? [process.execPath, join(modules, 'puzzlewright/out/main/cli.cjs')]
      : [join(prefix, 'bin/puzzlewright')]
    const options = { cwd: work, encoding: 'utf8', env }
    const run = (line) => spawnSync(program, [...lead, ...line.split(' ')], options)

    // Both routes pack the same files, so one runs every command and the other shows that they were built.
    if (route === 'npm pack') expectEveryCommandToRun(run, work)
    else expect(run('check game.puzzles')).toMatchObject({ status: 0, stderr: '' })

    const server = spawn(program, [...lead, 'open', 'game.puzzles'], options)
    try {
      const [url] = /http\S+/.exec((await once(createInterface(server.stdout), 'line'))[0])
      expect(await (await fetch(url)).text()).toContain('<title>Puzzlewright')
      if (process.env.PUZZLEWRIGHT_BROWSER) {
        const browser = await launchChromium()
        const page = await browser.newPage()
        await page.goto(url)
        await expect(page.getByText(/^Solvable in \d+ moves?$/).first()).toBeVisible()
        await browser.close()
      }
    } finally {
      server.kill()
    }
  })
}
