import { objectName } from '../distribution/objects'
import { groupBy } from '../group'
import type { Kinds } from '../kind'
import { type Level, type Pack, type Project, type QuestObject, storedId } from '../project/schema'
import { tagFromId } from '../story/tag-names'
import { tagKey } from '../story/tags'
import { checkLevel, checkProperties } from './level'
import { checkObjectLinks, linkChecker } from './links'
import { type Finding, type Place, type Problem, type ProofOf, problemAt } from './problem'
import { analyseProgress, type Progress } from './progress'
import { checkStory } from './story'
import { checkConfigTags, checkGameFlagTags } from './tags'
import { tutorialChecker } from './tutorial'

export interface Report {
  /** In file order, less the accepted warnings. */
  readonly problems: readonly Problem[]
  readonly accepted: readonly Problem[]
  readonly progress: Progress
}

export function checkProject(project: Project, proofOf: ProofOf, kinds: Kinds): Report {
  const progress = analyseProgress(project, proofOf, kinds)
  const inStory = groupBy(checkStory(project, progress, kinds), ([node]) => [node.index])
  const packIds = new Map<string, Pack>()
  const levelIds = new Map<string, Level>()
  const boards = new Map<string, Level>()
  const tags = new Map<string, Level>()
  const objectIds = new Map<string, QuestObject>()
  const checkTutorial = tutorialChecker(project, kinds)
  const checkLinks = linkChecker(project)
  const findingsAt = ({ pack, level, gameFlag, object }: Place): (Finding | undefined)[] => {
    if (object) return [repeatedObjectId(objectIds, object), ...checkObjectLinks(project, object)]
    if (gameFlag) return checkGameFlagTags(gameFlag)
    if (!level) return [pack && repeatedId(packIds, pack)]
    const proof = proofOf(level)
    return [
      repeatedId(levelIds, level),
      ...(proof ? checkLevel(level, proof) : []),
      repeatedBoard(boards, level, proof?.canonical),
      ...checkConfigTags(level.config),
      repeatedTag(tags, level),
      ...checkProperties(level, project.levelProperties),
      ...checkLinks(level),
      ...checkTutorial(level),
    ]
  }
  const problems: Problem[] = []
  const accepted: Problem[] = []
  for (const [index, place] of [...progress.places, ...project.objects.map((object) => ({ object }))].entries()) {
    for (const finding of [...findingsAt(place), ...(inStory.get(index) ?? []).map(([, found]) => found)]) {
      const problem = finding && problemAt(finding, place)
      if (problem) (problem.isAccepted ? accepted : problems).push(problem)
    }
  }
  return { problems, accepted, progress }
}

/** Two tags that both come from ids are the business of the ids, and of the export. */
function repeatedTag(seen: Map<string, Level>, level: Level): Finding | undefined {
  const tag = level.config.tag || tagFromId(storedId(level))
  const first = earlierCopy(seen, tagKey(tag), level)
  if (!first || !(first.config.tag || level.config.tag)) return undefined
  return {
    code: 'duplicate-tag',
    message: `"${first.name}" also has the tag ${tag}. Give this one another.`,
    subject: tag,
  }
}

function repeatedId<Item extends Level | Pack>(seen: Map<string, Item>, item: Item): Finding | undefined {
  const first = earlierCopy(seen, storedId(item), item)
  return (
    first && {
      code: 'duplicate-id',
      message: `"${first.name}" also has the id "${storedId(item)}". Give this one a new id.`,
    }
  )
}

function repeatedObjectId(seen: Map<string, QuestObject>, object: QuestObject): Finding | undefined {
  const first = earlierCopy(seen, object.id, object)
  return (
    first && {
      code: 'duplicate-id',
      message: `${objectName(first)} also has the id "${object.id}". Give this one a new id.`,
    }
  )
}

function repeatedBoard(seen: Map<string, Level>, level: Level, canonical: string | undefined): Finding | undefined {
  const first = canonical === undefined ? undefined : earlierCopy(seen, canonical, level)
  return (
    first && {
      code: 'duplicate-level',
      message: `This is the same puzzle as "${first.name}", perhaps rotated or mirrored. Change or delete one of them.`,
    }
  )
}

function earlierCopy<Item>(seen: Map<string, Item>, key: string, item: Item): Item | undefined {
  const first = seen.get(key)
  if (!first) seen.set(key, item)
  return first
}
