import '@/core/configure-zod'
import { type CheckRequest, ProjectReplica } from '@/core/checks/replica'
import { analyseStory, type Findings, findingsOf } from '@/core/story/analysis'
import { kinds } from '@/kinds/rules'
import { hintTasks } from '@/workers/hints'
import { tasks } from '@/workers/tasks'
import { serveWebThread } from '@/workers/threads'

const replica = new ProjectReplica(kinds)

const editorTasks = {
  ...tasks,
  ...hintTasks(kinds),
  check: (request: CheckRequest) => replica.check(request),
  searchStory: ({ specs, effort }: Pick<Findings, 'specs' | 'effort'>) => findingsOf(analyseStory(specs, effort, true)),
  countShut: (id: string) => replica.countShut(id),
}

export type EditorTasks = typeof editorTasks

serveWebThread(editorTasks)
