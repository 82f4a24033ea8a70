import { keypad } from '../support/fixtures'
import { branchingStory } from '../support/stories'
import { expect, test } from './fixture'

test('Try harder settles a story that the ordinary effort cannot, and is saved for CI', async ({ studio }) => {
  const { packs } = branchingStory(3, { count: 130, span: 130 })
  const playable = ({ id, config }) => ({
    ...keypad(
      id,
      { maxAttempts: 0, ...config },
      [...Number(id.slice(1)).toString(4)].map((digit) => Number(digit) + 1),
    ),
    parTime: 8,
  })
  const editor = await studio.open(packs.map((pack) => ({ ...pack, levels: pack.levels.map(playable) })))
  const { page } = editor
  await editor.press('Mod+3')
  await expect(page.getByText('Not settled: 1')).toBeVisible()
  await page.locator('.progress_summary').getByRole('button', { name: 'Try harder' }).click()
  await expect(page.getByRole('progressbar', { name: 'Proving the story' })).toBeVisible()
  await expect(page.getByText('Not settled: 1')).toBeHidden()
  await expect(page.getByRole('progressbar', { name: 'Proving the story' })).toBeHidden()
  await editor.save()
  expect(studio.saved().settings.storyEffort).toBe(4)
})
