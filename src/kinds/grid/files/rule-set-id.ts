import { SOKOBAN } from '@/core/rule-sets/resource'
import { lettersOf } from '../board'

const LONGEST_ID = 40

export function ruleSetIdFor(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game']
  const id = lettersOf(words.join('-')).slice(0, LONGEST_ID).join('').replace(/-$/, '')
  // Under the built-in rule set's id, it would take that one's place.
  return id === SOKOBAN ? `${id}-2` : id
}
