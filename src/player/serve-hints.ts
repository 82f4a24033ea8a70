import '@/core/configure-zod'
import { expose } from 'comlink'
import type { Kind } from '@/core/kind'
import { load, needsOf } from '@/core/load'
import { Hinter, type HintQuestion } from '@/core/play/hint'

/** Makes the worker that calls it answer `useHint`. */
export function serveHints(kinds: readonly Kind[]): void {
  const byId = new Map(kinds.map((kind) => [kind.id, kind]))
  const hinter = new Hinter(byId)
  expose(async (question: HintQuestion) => {
    await load(needsOf(byId.get(question.kind), question.board), question.wordLists)
    return hinter.hint(question)
  })
}
