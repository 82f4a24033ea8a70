import { create } from 'zustand'
import { messageOf } from '@/core/text/input-error'
import { firstNotes } from '@/core/text/words'

const MAX_NOTES = 200

export interface Question<Answer extends string = string> {
  readonly title: string
  readonly message: string
  /** The last is the default. Escape gives no answer. */
  readonly answers: readonly Answer[]
}

export interface Option<Value> {
  readonly value: Value
  readonly label: string
  /** What choosing it would give. */
  readonly sample?: string
}

interface Choices<Value> {
  readonly title: string
  readonly message: string
  readonly options: readonly Option<Value>[]
}

interface FileRequest {
  readonly purpose: 'open' | 'import' | 'save' | 'export' | 'folder' | 'template'
  readonly suggestedName?: string
  /** Added to a name that is saved without it. */
  readonly extension?: string
}

type AnyDialog =
  | { readonly type: 'question'; readonly question: Question; close(answer?: string): void }
  | { readonly type: 'choices'; readonly choices: Choices<unknown>; close(index?: number): void }
  | { readonly type: 'files'; readonly request: FileRequest; close(paths?: readonly string[]): void }

export type OpenDialog<Type = AnyDialog['type']> = Extract<AnyDialog, { type: Type }>

/** A queue: the first is showing. */
export const useDialogs = create<{ readonly queue: readonly OpenDialog[] }>(() => ({ queue: [] }))

function show<Result>(make: (close: (result?: Result) => void) => OpenDialog): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const dialog = make((result) => {
      useDialogs.setState(({ queue }) => ({ queue: queue.filter((other) => other !== dialog) }))
      resolve(result)
    })
    useDialogs.setState(({ queue }) => ({ queue: [...queue, dialog] }))
  })
}

export async function ask<const Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  const answer = await show<string>((close) => ({ type: 'question', question, close }))
  return question.answers.find((candidate) => candidate === answer)
}

/** Asks before something is lost. Cancel is the default. */
export async function confirmLoss(title: string, message: string, verb: string): Promise<boolean> {
  return (await ask({ title, message, answers: [verb, 'Cancel'] })) === verb
}

/** For answers that are too many or too long to be buttons. Resolves to undefined if the designer cancels. */
export async function choose<Value>(choices: Choices<Value>): Promise<Value | undefined> {
  const index = await show<number>((close) => ({ type: 'choices', choices, close }))
  return choices.options[index ?? -1]?.value
}

/** For what must be read, and so cannot be left to a passing notice. */
export function showNotes(title: string, notes: readonly string[]): void {
  if (notes.length > 0) void ask({ title, message: firstNotes(notes, MAX_NOTES).join('\n'), answers: ['OK'] })
}

/** The browser's stand-in for the system's file dialogs. */
export async function browseFiles(request: FileRequest): Promise<readonly string[]> {
  return (await show<readonly string[]>((close) => ({ type: 'files', request, close }))) ?? []
}

/** Shows what went wrong under `title`, and then returns nothing. */
export async function reportingFaults<Result>(
  title: string,
  work: () => Promise<Result> | Result,
): Promise<Result | undefined> {
  try {
    return await work()
  } catch (error) {
    void ask({ title, message: messageOf(error), answers: ['OK'] })
    return undefined
  }
}
