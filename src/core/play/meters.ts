import type { Kind } from '../kind'
import type { Config, Level, Penalty } from '../project/schema'
import { canFail } from './stakes'

export type Meter = 'health' | 'stress' | 'traps' | 'enemies'

const METER_OF: Partial<Record<Penalty, Meter>> = {
  Damage: 'health',
  Stress: 'stress',
  Trapped: 'traps',
  SpawnEnemy: 'enemies',
}

/** The meter that failing the level moves, if any. */
export function meterOf(
  config: Config,
  { maxMoves }: Pick<Level, 'maxMoves'>,
  kind: Kind | undefined,
): Meter | undefined {
  const meter = METER_OF[config.penalty]
  // A trap or an enemy counts even with no value.
  const isHarmless = (meter === 'health' || meter === 'stress') && config.penaltyValue === 0
  return meter && !isHarmless && canFail({ config, maxMoves }, kind) ? meter : undefined
}
