import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { type Proof, readBoard } from '@/core/proof'
import type { LevelDifference, Placed } from '@/core/releases/compare'
import { describePlace } from '@/core/releases/describe'
import { detailsOf } from '@/core/releases/details'
import { describePars, needsProof, parsOf } from '@/core/releases/pars'
import type { VersionLevel } from '@/core/releases/version-level'
import { bindKinds } from '@/core/resources/bind'
import { resolve } from '@/core/resources/resolve'
import { capitalised } from '@/core/text/words'
import { pool } from '@/editor/solving/pool'
import { knownProofOf, useSolverVersion } from '@/editor/solving/solver-state'
import { LevelSkin } from '@/editor/widgets/LevelSkin'
import { kinds } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'
import ui from '@/ui/widgets.module.css'
import styles from './releases.module.css'
import { Sides } from './Sides'

interface LevelSidesProps {
  readonly difference: LevelDifference<VersionLevel>
  /** Of the older version. */
  readonly name: string
}

export function LevelSides({ difference: { before, after }, name }: LevelSidesProps): ReactNode {
  const sides = (cell: (place: Placed<VersionLevel>) => ReactNode, absent?: ReactNode): ReactNode => (
    <>
      <td>{before ? cell(before) : absent}</td>
      <td>{after ? cell(after) : absent}</td>
    </>
  )
  return (
    <Sides name={name} details={before && after ? detailsOf(before.level, after.level) : []}>
      <tr>
        <th scope="row">Board</th>
        {sides(
          ({ level }) => (
            <Board of={level} />
          ),
          <div className={styles.board}>
            <span className={ui.muted}>Not in this version</span>
          </div>,
        )}
      </tr>
      <tr>
        <th scope="row">Par</th>
        {sides(({ level }) => (
          <Par of={level} />
        ))}
      </tr>
      <tr>
        <th scope="row">Place</th>
        {sides((place) => `${describePlace(place)}${place.level.isDraft ? ', as a draft' : ''}`)}
      </tr>
    </Sides>
  )
}

/** It is drawn with its own version's rule set. */
function Board({ of: { level, context } }: { readonly of: VersionLevel }): ReactNode {
  const reading = useMemo(() => readBoard(level, bindKinds(context, kinds)), [level, context])
  const views = kindViews.get(level.kind)
  return (
    <div className={styles.board}>
      {reading.type === 'read' && views ? (
        <LevelSkin level={level}>
          <views.Picture board={reading.board} resources={reading.kind.resources} showsAnswer />
        </LevelSkin>
      ) : (
        <span className={ui.muted}>This board cannot be shown</span>
      )}
    </div>
  )
}

/** The editor has solved the open project's levels, but seldom a backup's. */
function useProof(of: VersionLevel): Proof | undefined {
  const { level, context } = of
  const search = useMemo(
    () => ({ ...resolve(level, context, kinds), board: level.board, budget: level.budget }),
    [level, context],
  )
  const known = useSolverVersion(() => knownProofOf(search))
  const [found, setFound] = useState<{ readonly key: string; readonly proof: Proof }>()
  const isWanted = needsProof(of) && !known
  useEffect(() => {
    if (!isWanted) return undefined
    const stop = new AbortController()
    pool.run('prove', { searches: [search], isBrief: true }, { priority: 'normal', signal: stop.signal }).then(
      ([proof = '']) => setFound({ key: search.key, proof: JSON.parse(proof) }),
      () => stop.signal.aborted || setFound({ key: search.key, proof: { type: 'unknown' } }),
    )
    return () => stop.abort()
  }, [isWanted, search])
  return known ?? (found?.key === search.key ? found.proof : undefined)
}

function Par({ of }: { readonly of: VersionLevel }): ReactNode {
  const proof = useProof(of)
  if (needsProof(of) && !proof) return <span className={ui.muted}>Solving…</span>
  return `${capitalised(describePars(parsOf(of, proof)))}${of.level.parMoves === 'auto' ? ' (automatic)' : ''}`
}
