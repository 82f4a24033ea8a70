import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeExport } from '../../electron/files/export-folder'
import { temporaryFolder } from '../support/fixtures'

const files = Array.from({ length: 70 }, (_, at) => ({ path: `pack${at % 3}/${at}.txt`, text: `level ${at}` }))
const owner = { target: 'json', id: 'game' }

test('an export of many files gives each its own text', async () => {
  const folder = temporaryFolder()
  await writeExport({ folder, owner, files, overwrite: false })
  expect(files.map(({ path }) => ({ path, text: readFileSync(join(folder, path), 'utf8') }))).toEqual(files)
})
