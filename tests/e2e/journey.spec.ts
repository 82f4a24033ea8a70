import { FOUR_MOVES, TWO_MOVES } from '../support/fixtures'
import { hasReferenceData, referenceText } from '../support/reference'
import { EMPTY_ROW, expect, test } from './fixture'

const LISTS = [
  {
    name: 'own-boards',
    count: '2',
    hardest: 4,
    text: () => [FOUR_MOVES, TWO_MOVES].map((board) => board.rows.join('')).join('\n'),
  },
  {
    name: 'rush-hardest',
    count: '1,022',
    hardest: 60,
    text: () => referenceText('slide/rush-hardest.txt'),
    isReference: true,
  },
]

for (const { name, count, hardest, text, isReference } of LISTS) {
  test(`import ${name}, draw, prove, undo, play, save and find it all after a restart${isReference ? '' : ' @hosts'}`, async ({
    studio,
  }) => {
    test.skip(Boolean(isReference) && !hasReferenceData, 'The reference data is not here.')
    studio.write(`${name}.txt`, text())
    let editor = await studio.launch()
    await editor.page.getByRole('button', { name: 'New project' }).click()
    await editor.dialog.getByRole('button', { name: 'Empty project' }).click()
    await editor.chooseFile(`${name}.txt`, () => editor.menu('File', 'Import levels…'))
    await expect(editor.row(name)).toContainText(`${count} levels`)
    await expect(editor.verdict).toHaveText(`Solvable in ${hardest} moves`)

    await editor.button('New level').click()
    await expect(editor.verdict).toHaveText('Solvable in 1 move')
    await editor.place('3 down', 4, 1)
    await expect(editor.verdict).toHaveText('Solvable in 2 moves')
    await editor.place('Wall', 4, 5)
    await expect(editor.verdict).toHaveText(/No solution/)
    await editor.press('Mod+z')
    await expect(editor.verdict).toHaveText('Solvable in 2 moves')
    await editor.type('Display name', 'My level')

    await editor.press('F5')
    await editor.slide([4, 1], [4, 4])
    await editor.slide([0, 2], [4, 2])
    await expect(editor.dialog.getByRole('img', { name: '3 stars' })).toBeVisible()
    await editor.press('Escape')

    await editor.chooseFile('mine', () => editor.press('Mod+s'))
    await expect(editor.title).toHaveText('mine')
    await expect(editor.notice).toHaveText('Saved mine.puzzles')

    editor = await studio.launch()
    await editor.page.getByRole('region', { name: 'Recent files' }).getByText('mine.puzzles').click()
    await expect(editor.row('Rush Hour 1')).toContainText(`${hardest} moves`)
    await editor.row('My level').click()
    await editor.expectRows(['....E.', '....E.', 'AA..E.', EMPTY_ROW, EMPTY_ROW, EMPTY_ROW])
    await expect(editor.field('Par moves')).toHaveAttribute('placeholder', 'Auto (2)')
    const total = (Number(count.replace(',', '')) + 2).toLocaleString('en-US')
    await expect(editor.page.getByText(/ levels? proven$/)).toHaveText(`${total} of ${total} levels proven`, {
      timeout: 60_000,
    })
  })
}

test('the sample opens with every level proven and no problems', async ({ studio }) => {
  const editor = await studio.launch()
  await editor.page.getByRole('button', { name: 'Open the sample project' }).click()
  await expect(editor.page.locator('.shell_statusBar')).toContainText(/No problems(\d+) of \1 levels proven/, {
    timeout: 75_000,
  })
})
