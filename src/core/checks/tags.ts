import type { Config, GameFlag } from '../project/schema'
import { tagWarning } from '../story/tag-names'
import { tagError } from '../story/tags'
import type { Finding } from './problem'

function checkTag(role: string, tag: string): Finding[] {
  const error = tagError(tag)
  const fault = error ?? tagWarning(tag)
  if (!fault) return []
  const message = `The ${role} ${JSON.stringify(tag)} ${error ? 'is not valid' : 'may cause trouble'}. ${fault}`
  return [{ code: error ? 'invalid-tag' : 'unusual-tag', message, subject: tag }]
}

const ROLES = [
  ['tag', 'tag'],
  ['requiredFlag', 'required flag'],
  ['onSolveFlag', 'solve flag'],
  ['onFailFlag', 'fail flag'],
] as const

export function checkConfigTags(config: Config): Finding[] {
  return ROLES.flatMap(([field, role]) => (config[field] ? checkTag(role, config[field]) : []))
}

export function checkGameFlagTags({ flag, requires }: GameFlag): Finding[] {
  return [...checkTag('game flag', flag), ...requires.flatMap((need) => checkTag('prerequisite', need))]
}
