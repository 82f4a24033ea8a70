import { clsx } from 'clsx'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { hashText } from '@/core/hash'
import { list, message, type Value } from '@/core/messages/message'
import type { PlayProps } from '@/kinds/view-contract'
import { hasModifier } from '@/ui/device/keys'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { Drawing } from '@/ui/grid/Drawing'
import { arrowOf } from '@/ui/shortcuts'
import { useTranslator } from '@/ui/translator'
import { useGesture } from '@/ui/use-gesture'
import ui from '@/ui/widgets.module.css'
import { drawn, frameOf } from '../../shared/physics/view/drawing'
import styles from '../../shared/physics/view/field.module.css'
import { BLEED, Scenery } from '../../shared/physics/view/Scenery'
import { type Aim, aimOfPull, pullOf, steppedAim } from '../aims'
import { type Board, FIELD, isTarget, METRE, posedPieces, targetsLeft } from '../board'
import { BEYOND, flightsAmong } from '../physics/flight'
import { FIELD_PART, type State } from '../rules'
import { KEYS } from '../slots'
import { Action } from './Action'
import { trailPath } from './drawing'
import own from './launch.module.css'
import { Pieces } from './PieceShape'
import { Ball, Sling } from './Sling'
import { useFilm } from './use-film'

const FIRST_AIM: Aim = { angle: 30, power: 5 }
/** Enough to show how a shot sets off, and not where it lands. */
const PREVIEW_STEPS = 21

function describeTargets(board: Board, { poses }: State): Value {
  const metres = (length: number): number => Math.round(length / 100) / 10
  const places = posedPieces(board, poses)
    .filter(isTarget)
    .map((it) =>
      message('launch.targetAt', {
        number: String(it.id),
        distance: metres(it.x - board.sling.x),
        height: metres(it.y),
      }),
    )
  return list('sentences', places)
}

export function Play(props: PlayProps<Board, State, Aim>): ReactNode {
  const t = useTranslator()
  const { board, state, isOver } = props
  const [keyed, setKeyed] = useState<Aim>()
  const { showing, fire } = useFilm(props)
  const isReady = !isOver && !showing
  // The pull may start anywhere, so that on a phone the finger need not cover the sling or run out of screen.
  const { gesture, svg, handlers } = useGesture<{ readonly aim?: Aim }>({
    isDisabled: !isReady,
    start(): object {
      setKeyed(undefined)
      return {}
    },
    move: (_, { distance }) => ({ aim: aimOfPull(distance) }),
    end: (pull) => pull.aim && fire(pull.aim),
  })
  const aim = isReady ? (gesture ? gesture.aim : keyed) : undefined

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isOver || hasModifier(event)) return
    const arrow = arrowOf(event)
    const isFire = event.key === ' ' || event.key === 'Enter'
    if (!arrow && !isFire) return
    if (isReady && !gesture) {
      const held = keyed ?? state.last ?? FIRST_AIM
      if (isFire && keyed && !event.repeat) fire(keyed)
      else setKeyed(steppedAim(held, -(arrow?.y ?? 0), arrow?.x ?? 0))
    }
    event.preventDefault()
  }

  const size = { width: board.width, height: FIELD.height }
  const shotsLeft = state.shotsLeft - (showing ? 1 : 0)
  const isLoaded = !showing && shotsLeft > 0
  const spares = Array.from({ length: shotsLeft - Number(isLoaded) }, (_, at) => drawn(board.sling).x - 0.6 - at * 0.52)
  const targets = targetsLeft(board, state.poses)
  const previewSteps = aim ? Math.min(PREVIEW_STEPS, flightsAmong(board, state.poses)(aim).steps) : 0
  return (
    <BoardSurface
      className={clsx(styles.play, own.play)}
      takesFocus={!isOver}
      hasFocusRing
      aria-busy={showing !== undefined}
      // Lets a replay on another host be compared with what was played here.
      data-digest={hashText(JSON.stringify(state))}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      {/* The player stops the browser from flinging after a drag only where that began on a part. */}
      <Drawing ref={svg} data-part={FIELD_PART} area={{ ...frameOf(size), width: (board.width + BEYOND) / METRE }}>
        <Scenery {...size} keys={KEYS} bleed={BLEED} />
        {state.last && !showing && (
          <path className={clsx(styles.trail, styles.faded)} d={trailPath(board.sling, state.last, state.last.steps)} />
        )}
        {spares.map((x) => (
          <Ball key={x} at={{ x, y: -0.22 }} radius={0.24} />
        ))}
        <Sling sling={board.sling} pull={aim && pullOf(aim)} isLoaded={isLoaded} />
        {showing ? <Action board={board} showing={showing} /> : <Pieces board={board} poses={state.poses} />}
        {aim && <path className={styles.trail} d={trailPath(board.sling, aim, previewSteps)} />}
      </Drawing>
      <div className={styles.readout}>
        <p aria-live="polite">
          {t('launch.left', { shots: shotsLeft, targets })}
          <span className={ui.unseen}>. {t.format(describeTargets(board, state))}</span>
        </p>
        <p aria-live="polite">{aim && t('launch.aim', { angle: aim.angle, power: aim.power })}</p>
      </div>
    </BoardSurface>
  )
}
