import { type ShippedLevel, starsOffered } from '@/core/campaign/shipped'
import type { Game } from '@/core/play/game-state'

export function starsEarned({ visits }: Game, levels: readonly ShippedLevel[]): number {
  return levels.reduce((sum, { id }) => sum + (visits.get(id)?.stars ?? 0), 0)
}

export function starsOnOffer(levels: readonly ShippedLevel[]): number {
  return levels.reduce((sum, level) => sum + starsOffered(level), 0)
}
