import { cpus } from 'node:os'
import redirectDataFolder from '../support/data-folder'
import { hasReferenceData } from '../support/reference'
import { benchReopening, benchStart } from './cache'
import { benchChecks } from './checks'
import { benchBalancedDeal, benchSimulation } from './distribution'
import { benchDots } from './dots'
import { benchVerdict } from './editor'
import { benchFit } from './fit'
import { benchGenerator } from './generator'
import { benchRules } from './grid'
import { benchGridVerdict, benchPainting } from './grid-editor'
import { benchGridGenerator } from './grid-generator'
import { benchImages } from './images'
import { benchJam } from './jam'
import { benchLaunch } from './launch'
import { benchLineClear } from './line-clear'
import { benchLongSitting } from './long-sitting'
import { benchMatch3 } from './match3'
import { benchMakeUnique, benchNonogram } from './nonogram'
import { benchNonogramClick } from './nonogram-editor'
import { benchOverview } from './overview'
import { benchPaper } from './paper'
import { benchReleases } from './releases'
import { benchResults } from './results'
import { benchRope } from './rope'
import { benchRulesText } from './rules-text'
import { benchGrowth, benchScale } from './scale'
import { benchSokoban } from './sokoban'
import { benchMemory, benchSpeed } from './solver'
import { benchSort } from './sort'
import { benchStory } from './story'
import { benchSudoku } from './sudoku'
import { benchTables } from './tables'
import { benchTemplates } from './templates'
import { benchTiles } from './tiles'
import { benchWebSize } from './web'
import { benchWordGuess } from './word-guess'
import { benchWordWheel } from './word-wheel'

const BENCHES = {
  speed: { run: benchSpeed, needsData: true },
  start: { run: benchStart },
  reopening: { run: benchReopening },
  memory: { run: benchMemory },
  checks: { run: benchChecks },
  story: { run: benchStory },
  simulation: { run: benchSimulation },
  deal: { run: benchBalancedDeal },
  web: { run: benchWebSize, needsData: true },
  rules: { run: benchRules, needsData: true },
  sokoban: { run: benchSokoban, needsData: true },
  tiles: { run: benchTiles, needsData: true },
  jam: { run: benchJam },
  sort: { run: benchSort },
  sudoku: { run: benchSudoku, needsData: true },
  nonogram: { run: benchNonogram, needsData: true },
  makeUnique: { run: benchMakeUnique, needsData: true },
  nonogramClick: { run: benchNonogramClick },
  fit: { run: benchFit, needsData: true },
  lineClear: { run: benchLineClear },
  launch: { run: benchLaunch },
  rope: { run: benchRope },
  match3: { run: benchMatch3 },
  dots: { run: benchDots },
  wordGuess: { run: benchWordGuess },
  wordWheel: { run: benchWordWheel },
  generator: { run: benchGenerator },
  gridGenerator: { run: benchGridGenerator },
  releases: { run: benchReleases },
  results: { run: benchResults },
  templates: { run: benchTemplates },
  tables: { run: benchTables },
  growth: { run: benchGrowth, needsData: true },
  scale: { run: benchScale, needsData: true },
  overview: { run: benchOverview, needsData: true },
  paper: { run: benchPaper },
  images: { run: benchImages, needsData: true },
  sitting: { run: benchLongSitting },
  painting: { run: benchPainting },
  rulesText: { run: benchRulesText },
  gridVerdict: { run: benchGridVerdict, needsData: true },
  verdict: { run: benchVerdict, needsData: true },
}

process.on('exit', redirectDataFolder())
const chosen = process.argv.slice(2)
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`)
for (const [name, { run, needsData }] of Object.entries(BENCHES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue
  if (needsData && !hasReferenceData) console.log(`${name}: skipped. Set PUZZLEWRIGHT_REFERENCE to the reference data.`)
  else await run()
}
