import type { Kind, Kinds } from '@/core/kind'
import { blocks } from './blocks/kind'
import { combination } from './combination/kind'
import { dots } from './dots/kind'
import { fit } from './fit/kind'
import { gridWithGenerator } from './grid/generator/kind'
import { jam } from './jam/kind'
import { launch } from './launch/kind'
import { lineClear } from './line-clear/kind'
import { match3 } from './match3/kind'
import { nonogram } from './nonogram/kind'
import { patternMatch } from './pattern-match/kind'
import { quest } from './quest/kind'
import { riddle } from './riddle/kind'
import { rope } from './rope/kind'
import { sequence } from './sequence/kind'
import { sort } from './sort/kind'
import { sudoku } from './sudoku/kind'
import { tiles } from './tiles/kind'
import { timing } from './timing/kind'
import { toggleSet } from './toggle-set/kind'
import { wordGuess } from './word-guess/kind'
import { wordWheel } from './word-wheel/kind'

/** The kind of a project's first level. */
export const firstKind: Kind = blocks

const registered: readonly Kind[] = [
  blocks,
  jam,
  gridWithGenerator,
  tiles,
  sort,
  sudoku,
  fit,
  lineClear,
  nonogram,
  launch,
  match3,
  dots,
  wordGuess,
  wordWheel,
  rope,
  sequence,
  combination,
  timing,
  toggleSet,
  patternMatch,
  riddle,
  quest,
]

/** The registry of rules. It loads no React, so the CLI and the workers can use it. */
export const kinds: Kinds = new Map(registered.map((kind) => [kind.id, kind]))
