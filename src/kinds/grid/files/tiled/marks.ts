/** The properties by which an export is known again. Any others belong to the level. */
export const MARK = 'puzzlewright.'

export const MARKS = {
  /** On a map: the name that its file had, by which a copy is told from it. */
  file: `${MARK}file`,
  /** On a map: its tiles' names in order, which outlast a change to the tileset. */
  tiles: `${MARK}tiles`,
  /** On a map: a digest of each value as it was exported, by which edits in Tiled are told from edits here. */
  exported: `${MARK}exported`,
  /** On a map and its tileset: the rule set's id. */
  ruleSet: `${MARK}ruleSet`,
  /** On a tileset: the rule set's source. */
  rules: `${MARK}rules`,
  /** On a tile: it shows a skin, which the rules do not hold. */
  skin: `${MARK}skin`,
} as const
