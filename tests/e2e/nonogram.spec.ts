import { filledPath } from '@/kinds/nonogram/view/paths'
import { axeFaults } from '../support/axe'
import { pack } from '../support/fixtures'
import { layoutFaults } from '../support/layout'
import { expect, test } from './fixture'

const [EDITED, PLAYED] = ['[data-testid=board]', '.nonogram_cells']

const open = (studio, board) =>
  studio.open([pack('Cards', [{ id: 'a', name: 'Card', kind: 'nonogram', board, parTime: 60 }])])
const savedBoard = (studio) => studio.saved().packs[0].levels[0].board

async function stroke({ page, drag }, grid, ...cells) {
  const points = await page.locator(grid).evaluate(
    (surface, cells) =>
      cells.map(([column, row]) => {
        const { x, y } = new DOMPoint(column + 0.5, row + 0.5).matrixTransform(surface.getScreenCTM())
        return { x, y }
      }),
    cells,
  )
  await drag(...points)
}

test('a picture is painted, proven and won', async ({ studio }) => {
  const editor = await open(studio, { picture: ['...', '...', '...'] })
  const { page, verdict } = editor
  await stroke(editor, EDITED, [0, 0])
  await stroke(editor, EDITED, [2, 2])
  await expect(verdict).toHaveText('Several solutions')
  await expect(page.getByText('Needs a guess')).toBeVisible()
  await editor.solver.getByRole('button', { name: 'Make it unique' }).click()
  await expect(verdict).toHaveText('Unique')
  await expect(editor.notice).toContainText(/1 cell, at .* It now has one solution/)
  await expect(page.getByText('Changed to make it unique')).toBeVisible()
  expect([...(await axeFaults(page)), ...(await layoutFaults(page))]).toEqual([])
  await editor.press('u')
  await expect(editor.notice).toContainText('already has one solution')
  await editor.press('Mod+z')
  await expect(verdict).toHaveText('Several solutions')
  await expect(page.getByText('Changed to make it unique')).toBeHidden()
  await stroke(editor, EDITED, [0, 1], [2, 1])
  await editor.press('ArrowDown', 'Enter')
  await expect(verdict).toHaveText('Unique')
  await editor.save()
  expect(savedBoard(studio)).toEqual({ picture: ['#..', '###', '#.#'] })

  await editor.press('F5')
  await page.getByRole('button', { name: /^Hint/ }).click()
  await expect(page.locator('.controls_hintWords')).toHaveText('Row 2: every way to fit 3 agrees, so fill cells 1–3.')
  await stroke(editor, PLAYED, [0, 1], [2, 2])
  await expect(page.locator('.nonogram_play .nonogram_ticked[data-line="row-1"]')).toBeVisible()
  await editor.press('ArrowUp', 'Shift+ArrowDown', 'Shift+ArrowDown', 'f', 'ArrowRight', 'x', 'ArrowRight', 'Space')
  await expect(page.getByRole('dialog', { name: 'Level solved' })).toBeVisible()
})

test('clues alone are solved and adopted, and a dropped image is traced', async ({ studio }) => {
  const editor = await open(studio, { clues: { rows: [[2], [1]], columns: [[2], [1]] }, by: 'Ann' })
  await editor.button('Use the solution as the picture').click()
  await editor.save()
  expect(savedBoard(studio)).toEqual({ picture: ['##', '#.'], by: 'Ann' })

  await editor.page.locator(EDITED).evaluate(async (board) => {
    const canvas = new OffscreenCanvas(3, 2)
    canvas.getContext('2d').fillRect(1, 0, 2, 1)
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([await canvas.convertToBlob()], 'bar.png', { type: 'image/png' }))
    board.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  })
  await expect(editor.notice).toContainText('The old picture is gone.')
  await editor.save()
  expect(savedBoard(studio).picture).toEqual(['.##', '...'])
})

test("a designer's thumbnail shows the picture, and a player's shows only the grid", async ({ studio }) => {
  const editor = await open(studio, { picture: ['#.', '..'] })
  const answer = `path[d="${filledPath(['#.', '..'])}"]`
  await expect(editor.row('Card').locator(answer)).toBeVisible()
  const phone = await editor.exportToPhone()
  await phone.tap(/Cards/)
  await expect(phone.page.locator('.nonogram_picture')).toBeVisible()
  await expect(phone.page.locator(answer)).toHaveCount(0)
  await phone.close()
})

test('the whole win card shows on a small phone, upright or on its side', async ({ studio }) => {
  const editor = await open(studio, { picture: ['#.', '..'] })
  const phone = await editor.exportToPhone()
  await phone.tap(/Cards/)
  await phone.tap(/Card\b/)
  await phone.page.locator(PLAYED).tap({ position: { x: 8, y: 8 } })
  const card = phone.page.getByRole('dialog', { name: 'Level solved' })
  for (const [width, height] of [
    [740, 320],
    [568, 320],
    [320, 568],
  ]) {
    await phone.page.setViewportSize({ width, height })
    await expect(card).toBeInViewport({ ratio: 1 })
    expect(await card.evaluate((element) => element.scrollHeight - element.clientHeight), `${width} wide`).toBe(0)
    expect(await layoutFaults(phone.page)).toEqual([])
  }
  await phone.close()
})
