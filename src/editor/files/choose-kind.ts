import { InputError } from '@/core/text/input-error'
import { fileName } from '@/core/text/words'
import type { ImportOptions } from '@/formats/import'
import { kinds } from '@/kinds/rules'
import { ask } from '../state/dialogs'

/** Reads, and where the text could be of several kinds, asks which and reads again. Nothing if the designer cancels. */
export async function choosingKind<Result>(
  read: (options: ImportOptions) => Result,
): Promise<{ result: Result; options: ImportOptions } | undefined> {
  try {
    return { result: read({}), options: {} }
  } catch (error) {
    const { couldBe, file = '' } = error instanceof InputError ? error.where : {}
    if (!couldBe) throw error
    const labels = couldBe.map((id) => kinds.get(id)?.label ?? id)
    const answer = await ask({
      title: 'Which puzzles do you want?',
      message: `${fileName(file)} has lines that read as more than one kind.`,
      answers: [...labels, 'Cancel'],
    })
    const kind = couldBe[labels.indexOf(answer ?? '')]
    return kind ? { result: read({ kind }), options: { kind } } : undefined
  }
}
