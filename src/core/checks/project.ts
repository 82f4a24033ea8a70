import { groupBy } from '../group'
import type { Kinds } from '../kind'
import { describeConflict } from '../merge/describe'
import { placeOfConflict } from '../merge/paths'
import { allLevels } from '../project/lookup'
import { type Level, type Project, storedId } from '../project/schema'
import type { Proof } from '../proof'
import { checkReleased } from '../releases/checks'
import { bindKinds } from '../resources/bind'
import { tagFromId } from '../story/tag-names'
import { tagKey } from '../story/tags'
import { checkClue } from './clue'
import { checkImages, type FaultOf } from './images'
import { checkLanguages } from './languages'
import { checkLevel, checkProperties } from './level'
import { checkObjectLinks, checkTimelineOrder, linkChecker } from './links'
import { checkPlaces } from './places'
import { acceptanceOf, type Finding, nameOf, type Place, type Problem, type ProofOf, problemAt } from './problem'
import { analyseProgress, type Progress } from './progress'
import { checkResources, faultsMetIn, type MetFault } from './resources'
import { checkStory } from './story'
import { checkConfigTags, checkGameFlagTags } from './tags'
import { checkTeaching } from './teaching'
import { checkTheme } from './theme'
import { tutorialChecker } from './tutorial'

export interface Report {
  /** Less the accepted warnings. Those of resources come first, as they cause others, and the rest in file order. */
  readonly problems: readonly Problem[]
  readonly accepted: readonly Problem[]
  readonly progress: Progress
}

export interface CheckOptions {
  /** For a project whose images come without their data. */
  readonly faultOf?: FaultOf
  /** Gives the story the project's whole effort, which only a caller that may block for minutes can do. */
  readonly isThorough?: boolean
}

export function checkProject(
  project: Project,
  proofOf: ProofOf,
  kinds: Kinds,
  { faultOf, isThorough }: CheckOptions = {},
): Report {
  const progress = analyseProgress(project, proofOf, kinds, isThorough)
  const inStory = groupBy(checkStory(project, progress, kinds), ([node]) => [node.index])
  const packIds = new Map<string, Place>()
  const levelIds = new Map<string, Place>()
  const boards = new Map<string, Level>()
  const tags = new Map<string, Level>()
  const objectIds = new Map<string, Place>()
  const checkTutorial = tutorialChecker(project, kinds)
  const bound = bindKinds(project, kinds)
  const checkLinks = linkChecker(project)
  const hasTags = allLevels(project).some(({ config }) => config.tag)
  const problems: Problem[] = []
  const accepted: Problem[] = []
  const met: MetFault[] = []
  const report = (place: Place, finding: Finding | undefined): void => {
    const problem = finding && problemAt(finding, place)
    if (problem) (problem.isAccepted ? accepted : problems).push(problem)
  }
  const reportAll = (place: Place, findings: readonly Finding[]): void => {
    for (const finding of findings) report(place, finding)
  }
  for (const finding of checkTheme(project.theme)) {
    const isAccepted = project.accepted.includes(acceptanceOf(finding))
    const list = isAccepted ? accepted : problems
    list.push({ ...problemAt(finding, {}), isAccepted })
  }
  // This runs over every level after every edit, so it builds no lists of its own and skips what does not apply.
  for (const [index, place] of progress.places.entries()) {
    const { pack, level, gameFlag } = place
    if (gameFlag) reportAll(place, checkGameFlagTags(gameFlag))
    else if (!level) {
      report(place, pack && repeatedId(packIds, storedId(pack), place))
      if (pack) reportAll(place, checkTheme(pack.theme, project.theme))
    } else {
      const proof = proofOf(level)
      report(place, repeatedId(levelIds, storedId(level), place))
      reportAll(place, ownFindings(level, proof, kinds))
      if (proof?.type === 'invalid' || proof?.insight?.resourceFaults) met.push(...faultsMetIn(level, proof))
      report(place, repeatedBoard(boards, level, proof?.canonical))
      if (hasTags) report(place, repeatedTag(tags, level))
      if (project.levelProperties.length > 0) reportAll(place, checkProperties(level, project.levelProperties))
      if (project.objects.length > 0 || level.linkedObjects.length > 0) reportAll(place, checkLinks(level))
      if (level.teaches) report(place, checkTeaching(level, proof, bound))
      reportAll(place, checkTutorial(level))
    }
    for (const [, finding] of inStory.get(index) ?? NONE) report(place, finding)
  }
  const outOfOrder = checkTimelineOrder(project)
  for (const [index, object] of project.objects.entries()) {
    report({ object }, outOfOrder.get(index))
    report({ object }, repeatedId(objectIds, object.id, { object }))
    reportAll({ object }, checkObjectLinks(project, object))
  }
  for (const [object, finding] of checkPlaces(project.objects)) report({ object }, finding)
  for (const [place, finding] of checkImages(project, bound, faultOf)) report(place, finding)
  for (const conflict of project.conflicts) {
    const message = `${describeConflict(project, conflict)} Choose a version in the editor.`
    report(placeOfConflict(project, conflict), { code: 'merge-conflict', message })
  }
  for (const problem of checkReleased(project, kinds)) (problem.isAccepted ? accepted : problems).push(problem)
  for (const [place, finding] of checkLanguages(project, kinds)) report(place, finding)
  const ofResources = checkResources(project, met, kinds).map(([place, finding]) => problemAt(finding, place))
  return {
    problems: ofResources.filter(({ isAccepted }) => !isAccepted).concat(problems),
    accepted: ofResources.filter(({ isAccepted }) => isAccepted).concat(accepted),
    progress,
  }
}

const NONE: readonly never[] = []
const lastFindings = new WeakMap<Level, { readonly proof?: Proof; readonly findings: readonly Finding[] }>()

/** What depends only on the level and its proof, and so can be kept until either changes. */
function ownFindings(level: Level, proof: Proof | undefined, kinds: Kinds): readonly Finding[] {
  const known = lastFindings.get(level)
  if (known && known.proof === proof) return known.findings
  const findings = [
    ...(proof ? checkLevel(level, proof, kinds.get(level.kind)) : NONE),
    ...checkConfigTags(level.config),
    ...checkClue(level),
  ]
  lastFindings.set(level, { proof, findings })
  return findings
}

/** A clash between two tags that are both derived from ids is left to the id check and the export. */
function repeatedTag(seen: Map<string, Level>, level: Level): Finding | undefined {
  const tag = level.config.tag || tagFromId(storedId(level))
  const first = earlierCopy(seen, tagKey(tag), level)
  if (!first || !(first.config.tag || level.config.tag)) return undefined
  const message = `"${first.name}" also has the tag ${tag}. Give this one another.`
  return { code: 'duplicate-tag', message, subject: tag }
}

function repeatedId(seen: Map<string, Place>, id: string, place: Place): Finding | undefined {
  const first = earlierCopy(seen, id, place)
  if (!first) return undefined
  const name = first.object ? nameOf(first) : `"${nameOf(first)}"`
  return { code: 'duplicate-id', message: `${name} also has the id "${id}". Give this one a new id.` }
}

function repeatedBoard(seen: Map<string, Level>, level: Level, canonical: string | undefined): Finding | undefined {
  const first = canonical === undefined ? undefined : earlierCopy(seen, canonical, level)
  if (!first) return undefined
  const message = `This is the same puzzle as "${first.name}", perhaps rotated or mirrored. Change or delete one of them.`
  return { code: 'duplicate-level', message, identity: storedId(first) }
}

function earlierCopy<Item>(seen: Map<string, Item>, key: string, item: Item): Item | undefined {
  const first = seen.get(key)
  if (!first) seen.set(key, item)
  return first
}
