import { formatNumber } from '@/core/text/words'
import type { Column } from './columns'
import type { Entry } from './entries'

/** A chart's vertical axis. */
export interface Scale {
  readonly low: number
  readonly high: number
  readonly ticks: readonly { readonly value: number; readonly text: string }[]
}

/** The least of 1, 2, 4, 6, 8 and 10 times a power of ten that holds the value, so that its half is round too. */
function roundUp(value: number): number {
  if (value <= 0) return 0
  const unit = 10 ** Math.floor(Math.log10(value))
  return Number((unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= value) ?? 10)).toPrecision(1))
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' })

/** It always includes 0. */
export function scaleOver(least: number, most: number, textOf: (value: number) => string = formatNumber): Scale {
  const low = 0 - roundUp(-least)
  const high = roundUp(most) || (low < 0 ? 0 : 1)
  const values = new Set([low, low < 0 || high === 1 ? 0 : high / 2, high])
  const short = (value: number): string =>
    Math.abs(value) >= 10_000 ? COMPACT.format(value) : textOf(value).replace(/ min \d+ s$/, '+ min')
  return { low, high, ticks: [...values].map((value) => ({ value, text: short(value) })) }
}

const MAX_NAMED_CHOICES = 5

export function scaleOf({ figureOf, choices, textOf }: Column, entries: readonly Entry[]): Scale {
  if (choices) {
    const high = Math.max(1, choices.length - 1)
    const ticks = choices.map((text, value) => ({ value, text }))
    return { low: 0, high, ticks: ticks.filter(({ value }) => ticks.length <= MAX_NAMED_CHOICES || value % high === 0) }
  }
  let [least, most] = [0, 0]
  for (const entry of entries) {
    const figure = figureOf?.(entry) ?? 0
    least = Math.min(least, figure)
    most = Math.max(most, figure)
  }
  return scaleOver(least, most, textOf)
}
