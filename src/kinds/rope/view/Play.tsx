import { clsx } from 'clsx'
import { Pause, Play as Resume, SkipBack } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react'
import { type Cell, ORIGIN } from '@/core/grid'
import { hashText } from '@/core/hash'
import { list, message, type Value } from '@/core/messages/message'
import type { PlayProps } from '@/kinds/view-contract'
import { digitOf, hasModifier, isPressKey } from '@/ui/device/keys'
import { BoardSurface } from '@/ui/grid/BoardSurface'
import { Drawing } from '@/ui/grid/Drawing'
import { placedAt } from '@/ui/grid/svg'
import { IconButton } from '@/ui/IconButton'
import { prefersReducedMotion } from '@/ui/motion'
import { arrowOf } from '@/ui/shortcuts'
import { useTranslator } from '@/ui/translator'
import { useGesture } from '@/ui/use-gesture'
import { METRE } from '../../shared/physics/body'
import { drawn, frameOf, lineThrough } from '../../shared/physics/view/drawing'
import field from '../../shared/physics/view/field.module.css'
import { BLEED, Scenery } from '../../shared/physics/view/Scenery'
import { type Board, distanceBetween, LOAD_RADIUS, type Move } from '../board'
import { filmOf, secondsOf } from '../physics/film'
import type { Moment } from '../physics/moment'
import { FIELD_PART, partName, type State } from '../rules'
import { KEYS } from '../slots'
import { crossingOf } from './cord'
import { EffectShape } from './Effects'
import styles from './rope.module.css'
import { gripOf, type Seen, seenAt, Things, Trail } from './Things'
import { useShow } from './use-show'

/** How far beside a piece a tap still counts, in millimetres. */
const TAP_MARGIN = 250
const SWIPE_POINTS = 6

interface Swipe {
  readonly points: readonly Cell[]
  /** Where the press began, while it has neither moved far nor done anything. */
  readonly tap?: Cell
}

function describePlace({ goal }: Board, load: Cell): Value {
  const metres = (length: number): number => Math.round(length / 100) / 10
  return message('rope.where', { x: metres(load.x), y: metres(load.y), goalX: metres(goal.x), goalY: metres(goal.y) })
}

function lossIn({ ending }: Moment): Value | undefined {
  if (ending === 'spikes') return message('rope.spiked')
  return ending === 'out' ? message('rope.out') : undefined
}

/** The nearest of the pins, bubbles and blowers under a point. */
function tapped(usable: readonly Seen[], point: Cell): Seen | undefined {
  const gapTo = ({ at, piece }: Seen): number => distanceBetween(at, point) - piece.width / 2
  return usable.filter((it) => gapTo(it) < TAP_MARGIN).sort((one, other) => gapTo(one) - gapTo(other))[0]
}

export function Play(props: PlayProps<Board, State, Move>): ReactNode {
  const t = useTranslator()
  const { board, state, isOver } = props
  const { scene, show, due, isStopped, isEnding, act, togglePause, nudge, rewind } = useShow(props)
  const { moment } = show
  const isOpen = !isOver && !isEnding
  const usable = seenAt(board, moment).filter(({ piece, isHeld }) => isHeld || piece.role === 'blower')
  const [keyed, setKeyed] = useState<number>()
  const [lastDue, setLastDue] = useState(due?.piece)
  if (due?.piece !== lastDue) {
    setLastDue(due?.piece)
    // Space must do what the hint or the tutorial now asks for.
    if (due) setKeyed(undefined)
  }
  const chosen = [keyed, due?.piece].flatMap((id) => usable.filter(({ piece }) => piece.id === id))[0] ?? usable[0]
  const dueAt = useMemo(() => due && filmOf(scene, state, [], due.tick).at(-1), [scene, state, due])

  const cutAlong = (from: Cell, to: Cell): boolean => {
    const crossed = usable.flatMap(({ piece, cord }) => {
      const share = cord && crossingOf(cord, from, to)
      return share === undefined ? [] : { id: piece.id, share }
    })
    for (const { id } of crossed.sort((one, other) => one.share - other.share)) act(id)
    return crossed.length > 0
  }
  const inField = ({ x, y }: Cell): Cell => ({ x: x * METRE, y: -y * METRE })
  const { gesture, svg, handlers } = useGesture<Swipe>({
    isDisabled: !isOpen,
    start({ point }): Swipe {
      const at = inField(point)
      const hit = tapped(usable, at)
      setKeyed(undefined)
      if (hit) act(hit.piece.id)
      return { points: [at], tap: hit ? undefined : at }
    },
    move(swipe, { point, distance }): Swipe {
      const at = inField(point)
      const isStill = distanceBetween(ORIGIN, inField(distance)) < TAP_MARGIN
      // A finger that rolls as it pops a bubble must not cut the rope under it.
      if (isStill && !swipe.tap && swipe.points.length === 1) return swipe
      const hasCut = cutAlong(swipe.points.at(-1) ?? at, at)
      return { points: [...swipe.points, at].slice(-SWIPE_POINTS), tap: isStill && !hasCut ? swipe.tap : undefined }
    },
    end({ tap }): void {
      if (tap && !cutAlong(tap, tap) && show.isPaused) togglePause()
    },
  })

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isOpen || hasModifier(event) || event.target !== event.currentTarget) return
    const [arrow, digit] = [arrowOf(event), digitOf(event)]
    const choose = (by: number): void =>
      setKeyed(chosen && usable.at((usable.indexOf(chosen) + (keyed === undefined ? 0 : by)) % usable.length)?.piece.id)
    const use = (id: number | undefined): void => {
      if (id !== undefined && !event.repeat) act(id)
    }
    if (arrow?.x) choose(arrow.x)
    else if (arrow) (arrow.y > 0 ? nudge : rewind)()
    else if (isPressKey(event)) {
      use(chosen?.piece.id)
      setKeyed(chosen?.piece.id)
    } else if (digit) use(Number(digit))
    else if (event.key.toLowerCase() === 'p') togglePause()
    else return
    event.preventDefault()
  }

  const timing = due ? t(moment.tick < due.tick ? 'rope.notYet' : 'rope.now') : undefined
  const isPaused = isOpen && show.isPaused
  const tally = scene.needs > 0 && t('rope.taken', { taken: Math.min(moment.taken, scene.needs), needed: scene.needs })
  const loss = lossIn(moment)
  const holders = usable.filter(({ isHeld }) => isHeld).map(({ piece }) => partName(piece))
  const spoken = list('sentences', [
    holders.length > 0 && message('rope.heldBy', { pieces: list('and', holders) }),
    keyed !== undefined && chosen && message('rope.chosen', { piece: partName(chosen.piece) }),
    // A place that changes in every frame could not be read out.
    describePlace(board, isStopped ? moment : state),
  ])
  const frame = frameOf(board)
  return (
    <BoardSurface
      className={clsx(field.play, styles.play)}
      takesFocus={!isOver}
      hasFocusRing
      aria-busy={isEnding}
      spoken={t.format(spoken)}
      // Lets a replay on another host be compared with what was played here.
      data-digest={hashText(JSON.stringify(state))}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      <Drawing ref={svg} data-part={FIELD_PART} area={{ ...frame, height: frame.height + 0.2 }}>
        <Scenery width={board.width} height={board.height} keys={KEYS} bleed={BLEED} />
        <path
          className={styles.beyond}
          d={`M${-BLEED} ${-BLEED}h${3 * BLEED}v${2 * BLEED}h${-3 * BLEED}zM0 ${frame.y}h${frame.width}V${BLEED}H0z`}
        />
        {!show.isOwn && moment.tick === state.tick && <Trail dots={state.trail} />}
        <Things board={board} moment={moment} hasNumbers />
        {show.effects.length > 0 &&
          !prefersReducedMotion() &&
          [...show.effects.entries()].map(([at, effect]) => <EffectShape key={at} board={board} effect={effect} />)}
        {dueAt && <circle className={styles.mark} transform={placedAt(drawn(dueAt))} r={LOAD_RADIUS / METRE + 0.15} />}
        {isOpen && keyed !== undefined && chosen && (
          <circle className={styles.mark} transform={placedAt(drawn(gripOf(chosen)))} r={chosen.cord ? 0.35 : 0.8} />
        )}
        {gesture && <path className={styles.swipe} d={lineThrough(gesture.points)} />}
      </Drawing>
      <div className={field.readout}>
        <p>{(isPaused || (isOpen && due)) && t('rope.clock', { seconds: secondsOf(moment.tick) })}</p>
        <p aria-live="polite">{loss ? t.format(loss) : isOpen && !isPaused && timing}</p>
      </div>
      <div className={clsx(field.readout, styles.onGround)}>
        <p aria-live="polite">{isPaused ? t('rope.paused') : tally}</p>
      </div>
      {isOpen && (
        // A click leaves the focus on the board, so that its keys go on working.
        <div
          className={styles.buttons}
          onPointerDown={(event) => event.stopPropagation()}
          onMouseDownCapture={(event) => event.preventDefault()}
        >
          <IconButton icon={SkipBack} label={t('rope.rewind')} onClick={rewind} />
          <IconButton
            icon={isStopped ? Resume : Pause}
            label={t(isStopped ? 'rope.resume' : 'rope.pause')}
            onClick={togglePause}
          />
        </div>
      )}
    </BoardSurface>
  )
}
