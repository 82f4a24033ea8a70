import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { axeFaults } from '../support/axe'
import { level, pack } from '../support/fixtures'
import { CLI } from '../support/hosts'
import { image, JPEG, urlOf } from '../support/images'
import { layoutFaults } from '../support/layout'
import { cellarTileset, SHEET, studioMap, tileLayer } from '../support/studio-maps'
import { expect, PROJECT, test } from './fixture'

test("a level goes to Tiled and comes back edited, and a studio's map is dropped and opened @hosts", async ({
  studio,
}) => {
  const quay = level('quay', { ruleSet: 'sokoban', rows: ['P*.O#'] }, { kind: 'grid', name: 'Quay' })
  const images = [image('wood'), image('photo', 0, { data: urlOf(JPEG, 'jpeg') })]
  const skin = { 'grid/sokoban/crate': { image: 'wood' }, 'grid/sokoban/wall': { image: 'photo' } }
  const editor = await studio.open([pack('Docks', [quay])], { fields: { images, skin } })
  const { page } = editor
  await editor.resize(1024, 640)
  await expect(editor.verdict).toHaveText('Solvable in 2 moves')
  await editor.menu('File', 'Export Tiled maps…')
  await expect(editor.dialog).toContainText('1 level in 3 files')
  expect([await axeFaults(page), await layoutFaults(page)]).toEqual([[], []])
  await editor.chooseFile('Maps', () => editor.dialog.getByRole('button', { name: 'Export…' }).click())
  await expect(editor.notice).toContainText('Exported 1 level to Maps.')
  execFileSync(process.execPath, [CLI, 'export', PROJECT, '--to', 'tiled', '--out', 'Cli'], { cwd: studio.folder })
  const bytesIn = (folder) =>
    ['quay.tmj', 'sokoban.tsj', 'images/sokoban.png'].map((name) => readFileSync(join(studio.folder, folder, name)))
  expect(bytesIn('Maps')).toEqual(bytesIn('Cli'))

  const map = studio.saved('Maps/quay.tmj')
  map.layers.at(-1).data = [0, 4, 5, 0, 3]
  studio.write('Maps/quay.tmj', JSON.stringify(map))
  await editor.chooseFile('Maps/quay.tmj', () => editor.press('Mod+i'))
  await expect(editor.notice).toHaveText('Updated "Quay" from Tiled.')
  await expect(editor.verdict).toHaveText('Solvable in 1 move')
  await editor.press('Mod+z')
  await expect(editor.verdict).toHaveText('Solvable in 2 moves')

  const files = {
    'vault.tmj': JSON.stringify(studioMap([tileLayer([1, 1, 1]), tileLayer([2, 3, 4])])),
    'cellar.tsj': JSON.stringify(cellarTileset()),
    'cellar.png': SHEET,
  }
  const drop = async (...names) => {
    const dataTransfer = await page.evaluateHandle(
      (entries) => {
        const transfer = new DataTransfer()
        for (const [name, bytes] of entries) transfer.items.add(new File([Uint8Array.from(bytes)], name))
        return transfer
      },
      names.map((name) => [name, [...Buffer.from(files[name])]]),
    )
    await page.dispatchEvent('[data-area=workspace]', 'drop', { dataTransfer })
  }
  await drop('vault.tmj')
  await expect(editor.dialog).toContainText('cellar.tsj cannot be used. Drop it together with the map')
  await editor.button('OK').click()
  await drop(...Object.keys(files))
  await expect(editor.dialog).toContainText('the new rule set "Cellar"')
  await editor.button('OK').click()
  await expect(editor.row('vault')).toBeVisible()
  await editor.save()
  expect(studio.saved().images.map(({ name }) => name)).toEqual([
    'wood',
    'photo',
    ...[0, 1, 2, 3].map((at) => `Cellar${at}`),
  ])

  for (const [name, content] of Object.entries(files)) studio.write(name, content)
  await editor.chooseFile('vault.tmj', () => editor.press('Mod+o'))
  await expect(editor.dialog).toContainText('the new rule set "Cellar"')
  await expect(editor.dialog).not.toContainText('cannot be used')
})
