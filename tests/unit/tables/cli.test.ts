import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { keypad, level, pack, projectText, TWO_MOVES, temporaryFolder, WALLED_OFF } from '../../support/fixtures'
import { CLI } from '../../support/hosts'

const ORIGINAL = `// Kept by hand\n${projectText([
  pack('Docks', [
    level('007', TWO_MOVES, { name: '=1+1' }),
    level('stuck', WALLED_OFF, { name: '海' }),
    level('broken', TWO_MOVES, { maxMoves: 'many' }),
    level('lost', {}, { kind: 'grid' }),
    { ...keypad('safe'), draft: true },
  ]),
])}`

function studio() {
  const folder = temporaryFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8' })
  const write = (name, text) => writeFileSync(join(folder, name), text)
  write('game.puzzles', ORIGINAL)
  return {
    run,
    write,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    bring: (name, ...flags) => run('import', name, '--out', 'game.puzzles', ...flags),
  }
}

test('a project with errors goes out as a table, and only an edit changes a byte of it', () => {
  const { run, read, write, bring } = studio()
  expect(run('export', 'game.puzzles', '--to', 'table', '--out', 'out').stdout).toContain('with 5 levels')
  const table = read('out/levels.csv')
  expect(table).toMatch(/\n'007,'=1\+1,auto,0,0,0,no,,Docks,1,blocks,2,\d+,/)
  expect(bring('out/levels.csv')).toMatchObject({ status: 0, stderr: '' })
  expect(read('game.puzzles')).toBe(ORIGINAL)

  write('out/levels.csv', `${table.replace('海,auto', '海,12')}gone,Gone\n`)
  expect(JSON.parse(bring('out/levels.csv', '--dry-run', '--json').stdout)).toMatchObject({
    updated: 1,
    changes: [{ line: 3, level: 'stuck', field: 'parMoves', before: 'auto', after: 12 }],
    leftOut: [{ line: 7, reason: 'No level has the id "gone".' }],
  })
  expect(read('game.puzzles')).toBe(ORIGINAL)
  expect(bring('out/levels.csv').stdout).toContain('Line 3: "海", parMoves: auto → 12')
  expect(JSON.parse(read('game.puzzles')).packs[0].levels[1].parMoves).toBe(12)
  expect(run('import', 'out/levels.csv', '--out', 'typo.puzzles').stderr).toContain(
    'There is no project at typo.puzzles',
  )

  write('levels.xlsx', Buffer.from('504b03041400060008000000210062ee9d68', 'hex'))
  expect(bring('levels.xlsx')).toMatchObject({ status: 2, stderr: expect.stringContaining('save it as CSV') })
})

test('analytics come in under the names that flags give', () => {
  const { read, write, bring } = studio()
  write('stats.csv', 'Level,Starts,Won\n1,10,50%\n1,30,70%\n2,5,0%\n')
  expect(bring('stats.csv').stderr).toContain('add --analytics')
  expect(bring('stats.csv', '--analytics')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--several sum'),
  })
  expect(read('game.puzzles')).toBe(ORIGINAL)
  expect(bring('stats.csv', '--several', 'sum', '--measure', 'starts=Plays', '--measure', '3').status).toBe(0)
  const [first, second] = JSON.parse(read('game.puzzles')).packs[0].levels
  expect([first.analytics, second.analytics]).toEqual([
    { Plays: 40, 'Won (%)': 60 },
    { Plays: 5, 'Won (%)': 0 },
  ])
})

test('numbered names follow a table that makes a draft, and run on into generated packs', () => {
  const { run, read, write, bring } = studio()
  const numbered = (...numbers) => numbers.map((number) => ({ ...keypad(`k${number}`), name: `Level ${number}` }))
  write('game.puzzles', projectText([pack('Sliding blocks', numbered(1, 2, 3)), pack('Reef', numbered(4, 5))]))
  write('drafts.csv', 'id,draft\nk2,yes\n')
  expect(bring('drafts.csv').stdout).toContain('Renumbered 3 levels')
  const made = run(...'generate --kind blocks --curve 3,4 --out game.puzzles --json'.split(' '))
  expect(JSON.parse(made.stdout).levels).toMatchObject([{ name: 'Level 5' }, { name: 'Level 6' }])
  const { packs } = JSON.parse(read('game.puzzles'))
  expect(packs.map(({ name, levels }) => `${name}: ${levels.map((each) => each.name.slice(6))}`)).toEqual([
    'Sliding blocks: 1,2,2',
    'Reef: 3,4',
    'Sliding blocks 2: 5,6',
  ])
})
