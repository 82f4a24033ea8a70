import { objectName } from '../distribution/objects'
import { hashText } from '../hash'
import { languageName } from '../languages/names'
import type { GameFlag, Level, Pack, QuestObject } from '../project/schema'
import type { Proof } from '../proof'
import { resourceType } from '../resources/registry'
import type { ResourceData } from '../resources/type'
import { capitalised } from '../text/words'

const SEVERITIES = {
  'invalid-board': 'error',
  'invalid-resource': 'error',
  unsolvable: 'error',
  'not-unique': 'error',
  'move-limit-too-low': 'error',
  'time-limit-too-low': 'error',
  'no-par': 'error',
  'mechanic-skipped': 'error',
  'unknown-mechanic': 'error',
  'invalid-tag': 'error',
  'duplicate-tag': 'error',
  'duplicate-id': 'error',
  'flag-never-set': 'error',
  'flag-cycle': 'error',
  'gate-unreachable': 'error',
  'timeline-order': 'error',
  'merge-conflict': 'error',
  'released-level-removed': 'error',
  'released-board-changed': 'error',
  'released-rules-changed': 'error',
  'released-gate-raised': 'error',
  'damaged-release': 'error',
  'soft-lock': 'warning',
  'clue-too-late': 'warning',
  'clue-unproven': 'warning',
  'gate-needs-failure': 'warning',
  'gate-needs-luck': 'warning',
  'time-limit-tight': 'warning',
  'par-unreachable': 'warning',
  unproven: 'warning',
  'mechanic-unproven': 'warning',
  'board-flaw': 'warning',
  'resource-flaw': 'warning',
  'missing-image': 'warning',
  'damaged-image': 'warning',
  'progress-unknown': 'warning',
  'duplicate-level': 'warning',
  'dangling-link': 'warning',
  'legacy-link': 'warning',
  'no-coordinates': 'warning',
  'quest-unbuildable': 'warning',
  'far-object': 'warning',
  'trigger-overlap': 'warning',
  'tutorial-target': 'warning',
  'too-much-new': 'warning',
  'unusual-tag': 'warning',
  'invalid-property': 'warning',
  'clue-flaw': 'warning',
  'theme-colour': 'warning',
  'theme-contrast': 'warning',
  'invalid-language': 'warning',
  'translation-missing': 'warning',
  'translation-outdated': 'warning',
  'translation-placeholder': 'warning',
  'translation-picture': 'warning',
  'translation-syntax': 'warning',
} as const

export type ProblemCode = keyof typeof SEVERITIES
export type Severity = (typeof SEVERITIES)[ProblemCode]

export interface Finding {
  readonly code: ProblemCode
  /** Says what is wrong and what to do. */
  readonly message: string
  /** The tag, flag, property, kind or id that it is about. */
  readonly subject?: string
  /** Tells this problem from others with the same code and place, if it has no subject and its message can change. */
  readonly identity?: string
  /** The value that a fix would set, such as a higher move limit. */
  readonly amount?: number
  /** Moves that show the problem. */
  readonly solution?: readonly unknown[]
  /** In a resource's text, from 1. */
  readonly line?: number
  readonly column?: number
}

/** Where a problem is: a level and its pack, a pack, a game flag, an object, a resource or a language. If empty, the project. */
export interface Place {
  readonly pack?: Pack
  readonly level?: Level
  readonly gameFlag?: GameFlag
  readonly object?: QuestObject
  /** `accepted` is the project's list. */
  readonly resource?: { readonly type: string; readonly data: ResourceData; readonly accepted: readonly string[] }
  readonly language?: { readonly tag: string; readonly accepted: readonly string[] }
}

export interface Problem extends Finding, Place {
  readonly severity: Severity
  /** A warning that the designer has said is intended. */
  readonly isAccepted: boolean
}

/** Returns undefined while the level is still being solved. */
export type ProofOf = (level: Level) => Proof | undefined

export function ownerOf(place: Place): Level | Pack | GameFlag | QuestObject | ResourceData | string | undefined {
  return place.level ?? place.pack ?? place.gameFlag ?? place.object ?? place.resource?.data ?? place.language?.tag
}

export function acceptedAt({ level, pack, gameFlag, object, resource, language }: Place): readonly string[] {
  return (level ?? pack ?? gameFlag ?? resource ?? language)?.accepted ?? object?.acceptedWarnings ?? []
}

export function nameOf({ level, pack, gameFlag, object, resource, language }: Place): string {
  if (language) return languageName(language.tag)
  if (object) return objectName(object)
  return (level ?? pack ?? resource?.data)?.name ?? gameFlag?.box?.name ?? gameFlag?.flag ?? 'The project'
}

/** With its pack, for a list of places from all over the project. */
export function fullNameOf(place: Place): string {
  if (!ownerOf(place) || place.language) return nameOf(place)
  const noun = place.resource && resourceType(place.resource.type).noun
  if (noun) return `${capitalised(noun)} ${nameOf(place)}`
  if (place.gameFlag?.box?.name) return `${capitalised(place.gameFlag.box.type)} ${nameOf(place)}`
  if (!place.pack) return `${place.object ? 'Object' : 'Game flag'} ${nameOf(place)}`
  return place.level ? `${place.pack.name} › ${place.level.name}` : place.pack.name
}

/** What is stored to accept this warning and no other. */
export function acceptanceOf({ code, identity, subject, message }: Finding): string {
  return `${code}:${hashText(identity ?? subject ?? message)}`
}

export function problemAt(finding: Finding, place: Place): Problem {
  const severity = SEVERITIES[finding.code]
  const isAccepted =
    severity === 'warning' && acceptedAt(place).some((each) => each === finding.code || each === acceptanceOf(finding))
  // Fields are copied one by one, because spreading two objects took a sixth of a large project's check time.
  const { code, message, subject, identity, amount, solution, line, column } = finding
  const { pack, level, gameFlag, object, resource, language } = place
  return {
    code,
    message,
    subject,
    identity,
    amount,
    solution,
    line,
    column,
    pack,
    level,
    gameFlag,
    object,
    resource,
    language,
    severity,
    isAccepted,
  }
}

export function countSeverity(problems: readonly Problem[], severity: Severity): number {
  return problems.filter((problem) => problem.severity === severity).length
}
