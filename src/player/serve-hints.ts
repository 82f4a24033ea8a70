import '@/core/configure-zod'
import { expose } from 'comlink'
import type { Kind } from '@/core/kind'
import { Hinter, type HintQuestion } from '@/core/play/hint'

/** Makes the worker that calls it answer `useHint`. */
export function serveHints(kinds: readonly Kind[]): void {
  const hinter = new Hinter(new Map(kinds.map((kind) => [kind.id, kind])))
  expose((question: HintQuestion) => hinter.hint(question))
}
