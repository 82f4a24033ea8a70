import { useEffect, useState } from 'react'
import { InputError, messageOf } from '@/core/text/input-error'
import type { Bundle } from '@/formats/export/bundle'
import type { Shipped } from '@/formats/template/render'
import { renderInSlices } from './render-in-slices'

const TYPING_REST = 200

export interface Mistake {
  readonly line: number
  readonly reason: string
}

interface Rendered {
  /** The last that had no mistake, which stays in the preview. */
  readonly bundle?: Bundle
  readonly mistake?: Mistake
  readonly of?: { readonly text: string; readonly shipped: Shipped }
}

/** Renders the template again whenever the typing rests. */
export function useRendered(path: string, text: string, shipped?: Shipped): Rendered & { readonly isCurrent: boolean } {
  const [rendered, setRendered] = useState<Rendered>({})
  useEffect(() => {
    if (!shipped) return undefined
    const [wanted, of] = [new AbortController(), { text, shipped }]
    const render = async (): Promise<void> => {
      try {
        const bundle = await renderInSlices({ path, text }, shipped, wanted.signal)
        if (bundle) setRendered({ bundle, of })
      } catch (error) {
        const { reason, where } = error instanceof InputError ? error : new InputError(messageOf(error))
        setRendered(({ bundle }) => ({ bundle, mistake: { line: where.line ?? 1, reason }, of }))
      }
    }
    const timer = setTimeout(render, TYPING_REST)
    return () => {
      clearTimeout(timer)
      wanted.abort()
    }
  }, [path, text, shipped])
  return { ...rendered, isCurrent: rendered.of?.text === text && rendered.of.shipped === shipped }
}
