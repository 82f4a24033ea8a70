import { level, pack } from '../support/fixtures'
import { START } from '../support/quests'
import { expect, test } from './fixture'

const bytesOf = (text) => Buffer.from(text, 'latin1')
const table = (tag, name) =>
  bytesOf(`Name,PuzzleTag,PuzzleType,DisplayName,SolutionSequence\r\nA,${tag},Sequence,${name},"(2,1)"\r\n`)

async function answer({ page, button }, name) {
  await expect(button('Continue')).toBeDisabled()
  await page.getByRole('radio', { name }).check()
  await page.keyboard.press('Enter')
}

test('a table in a code page is opened, imported and dropped once its encoding is named @hosts', async ({ studio }) => {
  studio.write('safe.csv', table('P.A', 'Smith\x92s safe'))
  studio.write('sea.csv', table('P.B', '\xcc\xee\xf0\xe5'))
  studio.write('first.csv', table('P.F', 'Caf\x8e'))
  const editor = await studio.launch({ file: 'first.csv', flags: ['--encoding=macintosh'] })
  await expect(editor.row('Café')).toBeVisible()
  await editor.chooseFile('first', () => editor.press('Mod+s'))
  await expect(editor.notice).toHaveText('Saved first.puzzles')
  await editor.chooseFile('safe.csv', () => editor.press('Mod+o'))
  await editor.button('Cancel').click()
  await expect(editor.row('Café')).toBeVisible()
  await editor.chooseFile('safe.csv', () => editor.press('Mod+o'))
  await answer(editor, /^Western European \(Windows.*Smith’s/)
  await expect(editor.row('Smith’s safe')).toBeVisible()

  await editor.chooseFile('sea.csv', () => editor.menu('File', 'Import levels…'))
  await answer(editor, /^Cyrillic \(Windows.*Море/)
  await expect(editor.row('Море')).toBeVisible()

  const dataTransfer = await editor.page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(bytes)], 'dropped.csv'))
      return transfer
    },
    [...table('P.C', '\x8aC')],
  )
  await editor.page.dispatchEvent('[data-area=workspace]', 'drop', { dataTransfer })
  await answer(editor, /^Japanese \(Shift.*海/)
  await expect(editor.row('海')).toBeVisible()
})

test('a word list and a roster are asked about, and say what they leave out @hosts', async ({ studio }) => {
  studio.write('French.csv', bytesOf('mot;points\r\nplage;2\r\nfor\xeat;9\r\nBrest;4\r\nmerde;3\r\n'))
  studio.write('roster.csv', bytesOf(`Crew\r\nsessionId,joinedAt\r\nren\xe9e,${START}\r\n`))
  const editor = await studio.open([pack('P', [level('Word', { answer: 'FORÊT' }, { kind: 'wordGuess' })])], {
    fields: { objects: [{ id: 'well' }] },
  })
  const { page, button, dialog } = editor
  await editor.chooseFile('French.csv', () => button('Import a word list…').click())
  await answer(editor, /^Western European \(Windows.*forêt/)
  await answer(editor, /The highest in the column "points"/)
  await answer(editor, /Leave out the 1 word/)
  await expect(dialog).toContainText('a capital marks a name: "Brest" (line 4)')
  await button('OK').click()
  await editor.field('Language').selectOption('French')
  await page.getByText('The filter bars 1 offensive word').click()
  await expect(page.getByRole('complementary')).toContainText('MERDE')

  await editor.press('F5')
  await expect(page.getByRole('button', { name: 'Ê' })).toBeVisible()
  await page.keyboard.type('merde\n')
  await expect(page.getByText('Barred as an offensive word.').first()).toBeVisible()
  await page.keyboard.press('Escape')

  await button('Distribution').click()
  await editor.tab('One game').click()
  await button('New team').click()
  await editor.chooseFile('roster.csv', () => button('Import a roster…').click())
  await answer(editor, /^Western European \(Windows.*renée/)
  await expect(dialog.getByRole('status')).toHaveText(
    '1 player: renée Left out, as a title or a comment: "Crew" (line 1).',
  )
  await button('Replace the roster').click()
  await editor.save()
  expect(studio.saved()).toMatchObject({
    teams: [{ members: [{ sessionId: 'renée' }] }],
    wordLists: [{ everyday: ['forêt merde plage'] }],
  })
})
