import { blocksPaper } from './blocks/editing/paper'
import { blocksEditViews } from './blocks/editing/views'
import { blocksPlayViews } from './blocks/view/views'
import { combinationPaper } from './combination/editing/paper'
import { combinationEditViews } from './combination/editing/views'
import { combinationPlayViews } from './combination/view/views'
import { dotsPaper } from './dots/editing/paper'
import { dotsEditViews } from './dots/editing/views'
import { dotsPlayViews } from './dots/view/views'
import { fitPaper } from './fit/editing/paper'
import { fitEditViews } from './fit/editing/views'
import { fitPlayViews } from './fit/view/views'
import { gridPaper } from './grid/editing/paper'
import { gridEditViews } from './grid/editing/views'
import { gridPlayViews } from './grid/view/views'
import { jamPaper } from './jam/editing/paper'
import { jamEditViews } from './jam/editing/views'
import { jamPlayViews } from './jam/view/views'
import { launchEditViews } from './launch/editing/views'
import { launchPlayViews } from './launch/view/views'
import { lineClearEditViews } from './line-clear/editing/views'
import { lineClearPlayViews } from './line-clear/view/views'
import { match3Paper } from './match3/editing/paper'
import { match3EditViews } from './match3/editing/views'
import { match3PlayViews } from './match3/view/views'
import { nonogramPaper } from './nonogram/editing/paper'
import { nonogramEditViews } from './nonogram/editing/views'
import { nonogramPlayViews } from './nonogram/view/views'
import { patternMatchPaper } from './pattern-match/editing/paper'
import { patternMatchEditViews } from './pattern-match/editing/views'
import { patternMatchPlayViews } from './pattern-match/view/views'
import { questEditViews } from './quest/editing/views'
import { questPlayViews } from './quest/view/views'
import { riddlePaper } from './riddle/editing/paper'
import { riddleEditViews } from './riddle/editing/views'
import { riddlePlayViews } from './riddle/view/views'
import { ropePaper } from './rope/editing/paper'
import { ropeEditViews } from './rope/editing/views'
import { ropePlayViews } from './rope/view/views'
import { sequencePaper } from './sequence/editing/paper'
import { sequenceEditViews } from './sequence/editing/views'
import { sequencePlayViews } from './sequence/view/views'
import { sortPaper } from './sort/editing/paper'
import { sortEditViews } from './sort/editing/views'
import { sortPlayViews } from './sort/view/views'
import { sudokuPaper } from './sudoku/editing/paper'
import { sudokuEditViews } from './sudoku/editing/views'
import { sudokuPlayViews } from './sudoku/view/views'
import { tilesPaper } from './tiles/editing/paper'
import { tilesEditViews } from './tiles/editing/views'
import { tilesPlayViews } from './tiles/view/views'
import { timingPaper } from './timing/editing/paper'
import { timingEditViews } from './timing/editing/views'
import { timingPlayViews } from './timing/view/views'
import { toggleSetPaper } from './toggle-set/editing/paper'
import { toggleSetEditViews } from './toggle-set/editing/views'
import { toggleSetPlayViews } from './toggle-set/view/views'
import type { KindViews } from './view-contract'
import { wordGuessPaper } from './word-guess/editing/paper'
import { wordGuessEditViews } from './word-guess/editing/views'
import { wordGuessPlayViews } from './word-guess/view/views'
import { wordWheelPaper } from './word-wheel/editing/paper'
import { wordWheelEditViews } from './word-wheel/editing/views'
import { wordWheelPlayViews } from './word-wheel/view/views'

/** The registry of views, by the kind's id. */
export const kindViews: ReadonlyMap<string, KindViews> = new Map<string, KindViews>([
  ['blocks', { ...blocksPlayViews, ...blocksEditViews, paper: blocksPaper }],
  ['jam', { ...jamPlayViews, ...jamEditViews, paper: jamPaper }],
  ['grid', { ...gridPlayViews, ...gridEditViews, paper: gridPaper }],
  ['tiles', { ...tilesPlayViews, ...tilesEditViews, paper: tilesPaper }],
  ['sort', { ...sortPlayViews, ...sortEditViews, paper: sortPaper }],
  ['sudoku', { ...sudokuPlayViews, ...sudokuEditViews, paper: sudokuPaper }],
  ['fit', { ...fitPlayViews, ...fitEditViews, paper: fitPaper }],
  ['lineClear', { ...lineClearPlayViews, ...lineClearEditViews }],
  ['nonogram', { ...nonogramPlayViews, ...nonogramEditViews, paper: nonogramPaper }],
  ['launch', { ...launchPlayViews, ...launchEditViews }],
  ['rope', { ...ropePlayViews, ...ropeEditViews, paper: ropePaper }],
  ['match3', { ...match3PlayViews, ...match3EditViews, paper: match3Paper }],
  ['dots', { ...dotsPlayViews, ...dotsEditViews, paper: dotsPaper }],
  ['wordGuess', { ...wordGuessPlayViews, ...wordGuessEditViews, paper: wordGuessPaper }],
  ['wordWheel', { ...wordWheelPlayViews, ...wordWheelEditViews, paper: wordWheelPaper }],
  ['sequence', { ...sequencePlayViews, ...sequenceEditViews, paper: sequencePaper }],
  ['combination', { ...combinationPlayViews, ...combinationEditViews, paper: combinationPaper }],
  ['timing', { ...timingPlayViews, ...timingEditViews, paper: timingPaper }],
  ['toggleSet', { ...toggleSetPlayViews, ...toggleSetEditViews, paper: toggleSetPaper }],
  ['patternMatch', { ...patternMatchPlayViews, ...patternMatchEditViews, paper: patternMatchPaper }],
  ['riddle', { ...riddlePlayViews, ...riddleEditViews, paper: riddlePaper }],
  ['quest', { ...questPlayViews, ...questEditViews }],
])
