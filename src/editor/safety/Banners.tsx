import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { fileName, plural } from '@/core/text/words'
import { CommandButton } from '../commands/CommandButton'
import { projectOf, useDocument } from '../state/document'
import { isPlaying, useView } from '../state/view'
import { useTrouble } from './trouble'
import './safety.css'

export function Banners(): ReactNode {
  const { isFileMissing, unreadable, unprotected } = useTrouble()
  const name = useDocument((state) => fileName(state.file?.path ?? ''))
  const conflicts = useDocument((state) => projectOf(state).conflicts.length)
  const isTesting = useView(isPlaying)
  return (
    <div>
      {conflicts > 0 && !isTesting && (
        <Banner text={`A merge left ${plural(conflicts, 'conflict')}. Both versions are kept until you choose.`}>
          <button type="button" className="button" onClick={() => useView.setState({ isSettlingConflicts: true })}>
            Choose…
          </button>
        </Banner>
      )}
      {isFileMissing && (
        <Banner text={`${name} has been moved or deleted. The project is still here.`}>
          <CommandButton id="save" label="Save it there again" />
          <CommandButton id="save-as" />
        </Banner>
      )}
      {unreadable && (
        <Banner text={`The file has changed and cannot be read, so this is an earlier version. ${unreadable}`} />
      )}
      {unprotected && <Banner text={`No recovery copy can be kept, so save often. ${unprotected}`} />}
    </div>
  )
}

function Banner({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  return (
    <div className="banner" role="status">
      <TriangleAlert className="warning" />
      <span className="spacer">{text}</span>
      {children}
    </div>
  )
}
