import { expect, test, vi } from 'vitest'
import { parseNumber } from '@/ui/fields/parse'

vi.stubGlobal('navigator', { userAgent: 'Linux' })
const { matchesShortcut } = await import('@/ui/shortcuts')

const press = (key, code, more) => ({
  key,
  code,
  ctrlKey: true,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...more,
})

test.each([
  ['QWERTY', press('z', 'KeyZ'), true],
  ['AZERTY', press('z', 'KeyW'), true],
  ['AZERTY, where the US Z is', press('w', 'KeyZ'), false],
  ['QWERTZ', press('z', 'KeyY'), true],
  ['QWERTZ, where the US Z is', press('y', 'KeyZ'), false],
  ['Cyrillic', press('я', 'KeyZ'), true],
  ['Caps Lock', press('Z', 'KeyZ'), true],
  ['Shift', press('Z', 'KeyZ', { shiftKey: true }), false],
  ['AltGr', press('ż', 'KeyZ', { altKey: true }), false],
])('Ctrl+Z with %s', (_, event, matches) => {
  expect(matchesShortcut(event, 'CmdOrCtrl+Z')).toBe(matches)
})

test('digits and signs match however the layout reaches them', () => {
  expect(matchesShortcut(press('à', 'Digit0'), 'CmdOrCtrl+0')).toBe(true)
  expect(matchesShortcut(press('+', 'Equal', { shiftKey: true }), 'CmdOrCtrl+=')).toBe(true)
})

test('numbers take a comma or a point, and an ambiguous one is refused', () => {
  expect(['1,5', ' 1.5 ', '', '0,125'].map((typed) => parseNumber(typed, { allowsDecimals: true }).value)).toEqual([
    1.5, 1.5, 0, 0.125,
  ])
  for (const typed of ['1,000', '1.5', '-1', 'ten', '1e3']) expect(parseNumber(typed)).toHaveProperty('error')
})
