import { create } from 'zustand'
import { useDocument } from '../state/document'

/** What stays wrong until something is done about it, and so shows in a banner. */
interface Trouble {
  readonly isFileMissing?: boolean
  /** Why the file, as another program left it, cannot be read. */
  readonly unreadable?: string
  /** Why no recovery copy can be written. */
  readonly unprotected?: string
}

export const useTrouble = create<Trouble>(() => ({}))

export function clearFileTrouble(): void {
  const { isFileMissing, unreadable } = useTrouble.getState()
  if (isFileMissing || unreadable) useTrouble.setState({ isFileMissing: false, unreadable: undefined })
}

useDocument.subscribe((now, before) => now.key !== before.key && clearFileTrouble())
