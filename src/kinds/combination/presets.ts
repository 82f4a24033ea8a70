export const PRESETS = {
  Digits: [...'0123456789'],
  Letters: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  Symbols: ['Sun', 'Moon', 'Star', 'Flame', 'Leaf', 'Eye', 'Key', 'Crown'],
  Compass: ['North', 'East', 'South', 'West'],
  Numerals: ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI', 'XII'],
} as const satisfies Record<string, readonly string[]>
