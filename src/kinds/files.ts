import type { MapFormat, PackFormat, PackWriter } from '@/core/pack-format'
import { puzzleScript } from './grid/files/puzzlescript/read'
import { puzzleScriptWriter } from './grid/files/puzzlescript/write'
import { sokobanXml } from './grid/files/sokoban/slc'
import { sokobanText } from './grid/files/sokoban/text'
import { tiledMaps } from './grid/files/tiled/import'
import { tiledWriter } from './grid/files/tiled/write'

/** The registry of other programs' files, the most distinctive first. Unlike the rules, it stays out of web builds. */
export const packFormats: readonly PackFormat[] = [sokobanXml, puzzleScript, sokobanText]

export const mapFormat: MapFormat = tiledMaps

/** By the export's target. */
export const packWriters = { puzzlescript: puzzleScriptWriter, tiled: tiledWriter } satisfies Record<string, PackWriter>
