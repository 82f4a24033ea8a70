import { useEffect, useState } from 'react'
import type { Project } from '@/core/project/schema'
import { messageOf } from '@/core/text/input-error'
import type { Paper } from '@/host/paper-contract'
import type { Choices } from './contents'
import { editionOf } from './edition'
import { type Typeset, typeset } from './typeset'
import type { Progress } from './work'

interface Typesetting {
  readonly result?: Typeset
  readonly progress?: Progress
  readonly fault?: string
}

/** Starts again at each change, and never gives the pages of earlier choices. */
export function useTypeset(project: Project, language: string, choices: Choices, paper: Paper): Typesetting {
  const inputs = [project, language, choices, paper]
  const [state, setState] = useState<Typesetting & { readonly inputs?: readonly unknown[] }>({})
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    const tell = (news: Typesetting): void => {
      if (!signal.aborted) setState({ ...news, inputs: [project, language, choices, paper] })
    }
    typeset(editionOf(project, language), choices, paper, { signal, report: (progress) => tell({ progress }) }).then(
      (result) => tell({ result }),
      (fault) => tell({ fault: messageOf(fault) }),
    )
    return () => controller.abort()
  }, [project, language, choices, paper])
  return inputs.every((input, at) => input === state.inputs?.[at])
    ? state
    : { progress: { doing: 'Laying out the pages' } }
}
