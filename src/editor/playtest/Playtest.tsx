import { type ReactNode, useState } from 'react'
import { resolvePars } from '@/core/play/stars'
import { findLevel } from '@/core/project/lookup'
import { randomId } from '@/host/random-id'
import { Player } from '@/player/Player'
import { useResult } from '../solving/results'
import { openBoard } from '../state/board-session'
import { useProject } from '../state/document'
import { useView } from '../state/view'
import { levelAfter, stopPlaytest } from './actions'

export function Playtest({ levelId }: { readonly levelId: string }): ReactNode {
  const project = useProject()
  const place = findLevel(project, levelId)
  const { proof } = useResult(place?.level)
  const [replays, setReplays] = useState(0)
  const opened = place && openBoard(place.level)
  if (!place || !opened) return null
  const { level, pack, index } = place
  const next = levelAfter(project, levelId)
  return (
    <Player
      key={`${replays} ${levelId}`}
      title={level.name}
      subtitle={`${pack.name} · ${index + 1} of ${pack.levels.length}${level.draft ? ' · draft' : ''}`}
      rules={{
        kind: opened.kind,
        board: opened.board,
        maxMoves: level.maxMoves,
        undoLimit: project.settings.undoLimit,
      }}
      pars={resolvePars(level, proof, project.settings)}
      views={opened.views}
      newSeed={randomId}
      leaveLabel="Back to the editor"
      onLeave={stopPlaytest}
      onReplay={() => setReplays(replays + 1)}
      onNext={next && (() => useView.setState({ playing: next.id }))}
    />
  )
}
