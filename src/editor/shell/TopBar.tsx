import { Gamepad2, Play, Redo2, Search, Square, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { desktop } from '@/host/client'
import { CommandButton } from '../commands/CommandButton'
import { MenuBar } from '../commands/menus'
import { isModified, projectOf, useDocument } from '../state/document'
import { WORKSPACES } from '../state/navigation'
import { isPlaying, useView } from '../state/view'

export function TopBar(): ReactNode {
  const state = useDocument()
  const isTesting = useView(isPlaying)
  return (
    <header className="top-bar">
      {!desktop && <MenuBar />}
      <p className="project-name" title={state.file?.path}>
        <strong className="clip">{state.isOpen ? projectOf(state).name : 'Puzzlewright'}</strong>
        {isModified(state) && <span className="muted">· edited</span>}
      </p>
      {state.isOpen && (
        <nav className="workspace-tabs" aria-label="Workspaces">
          {WORKSPACES.map(({ id, label }) => (
            <CommandButton key={id} id={`workspace-${id}`} className="quiet" label={label} isToggle />
          ))}
        </nav>
      )}
      <span className="spacer" />
      {state.isOpen && (
        <>
          <CommandButton id="undo" className="quiet" icon={Undo2} label="" />
          <CommandButton id="redo" className="quiet" icon={Redo2} label="" />
        </>
      )}
      <CommandButton id="palette" className="search" icon={Search} showsShortcut />
      {state.isOpen && (
        <>
          <CommandButton id="save" />
          <CommandButton id="campaign" icon={Gamepad2} label="" />
          <CommandButton id="playtest" className="primary" icon={isTesting ? Square : Play} showsShortcut />
        </>
      )}
    </header>
  )
}
