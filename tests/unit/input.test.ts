import { expect, test, vi } from 'vitest'
import { parseNumber, parseSeconds } from '@/ui/fields/parse'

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

test('a time is typed in seconds, in minutes or as on a clock', () => {
  for (const typed of ['90', '90 s', ' 1:30 ', '1 min 30 s', '1m30', '1,5 min', '1.5 Minutes'])
    expect(parseSeconds(typed), typed).toEqual({ value: 90 })
  expect(['', '0.1 min', '8 min'].map((typed) => parseSeconds(typed).value)).toEqual([0, 6, 480])
  for (const typed of ['1:75', '1:5', '-1', '-1 min', 'min', '1,000 min', '1..5 min', '500 ms', '1 h', '1.5', '11 min'])
    expect(parseSeconds(typed, { max: 600 }), typed).toHaveProperty('error')
})

test('numbers take a comma or a point, and an ambiguous one is refused', () => {
  expect(['1,5', ' 1.5 ', '', '0,125'].map((typed) => parseNumber(typed, { allowsDecimals: true }).value)).toEqual([
    1.5, 1.5, 0, 0.125,
  ])
  for (const typed of ['1,000', '1.5', '-1', 'ten', '1e3']) expect(parseNumber(typed)).toHaveProperty('error')
})
