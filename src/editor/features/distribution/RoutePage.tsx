import { ArrowDown, ArrowUp } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { flushSync } from 'react-dom'
import type { Problem } from '@/core/checks/problem'
import { inRouteOrder, moveStop } from '@/core/distribution/itinerary'
import { objectName } from '@/core/distribution/objects'
import { formatDistance, type Route, routeOf } from '@/core/distribution/route'
import type { QuestObject } from '@/core/project/schema'
import { listNames, plural } from '@/core/text/words'
import { edit, projectOf, useProject } from '@/editor/document/document'
import { ProblemNotes } from '@/editor/widgets/ProblemNotes'
import { RoutePlot } from '@/editor/widgets/RoutePlot'
import { Link } from '@/ui/Button'
import { IconButton } from '@/ui/IconButton'
import pages from '@/ui/pages.module.css'
import { useSize } from '@/ui/use-size'
import ui from '@/ui/widgets.module.css'
import styles from './route.module.css'
import { useDistributionView } from './state'

const PLOT_HEIGHT = 340

const isAboutRoute = ({ code }: Problem): boolean => code === 'far-object' || code === 'trigger-overlap'

function showCard(object: QuestObject, field?: 'coordinates'): void {
  useDistributionView.setState({
    page: 'objects',
    objectInFocus: { index: projectOf().objects.indexOf(object), field },
  })
}

export function RoutePage(): ReactNode {
  const { objects } = useProject()
  const route = routeOf(objects)
  const stops = new Map(route.stops.map((stop) => [stop.object, stop]))
  const list = useRef<HTMLOListElement>(null)
  const move = (object: QuestObject, from: number, to: number): void => {
    flushSync(() => edit(`Move "${objectName(object)}" along the route`, moveStop(from, to)))
    // Rows stay where they are and swap their contents, so the focus has to follow the object.
    const buttons = list.current?.children[to]?.querySelectorAll<HTMLElement>('[data-moves] button:enabled') ?? []
    Array.from(buttons)
      .at(to < from ? 0 : -1)
      ?.focus()
  }
  return (
    <div className={pages.page}>
      <Plot route={route} />
      <section className={pages.sheet} aria-label="Stops">
        <h2>Stops</h2>
        <ol ref={list} className={styles.stops}>
          {inRouteOrder(objects).map((object, at) => {
            const [name, stop] = [objectName(object), stops.get(object)]
            const before = stop && route.stops[route.stops.indexOf(stop) - 1]
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: an object's id can repeat
              <li key={at} className={styles.stop}>
                <span className={ui.muted}>{at + 1}</span>
                <span>
                  <Link onClick={() => showCard(object)}>{name}</Link>
                </span>
                <span className={ui.muted}>
                  {!stop && <Link onClick={() => showCard(object, 'coordinates')}>Give it coordinates</Link>}
                  {stop && (before ? `${formatDistance(stop.leg ?? 0)} from stop ${before.number}` : 'Start')}
                </span>
                <span className={styles.moves} data-moves>
                  <IconButton
                    icon={ArrowUp}
                    label={`Visit ${name} earlier`}
                    disabled={at === 0}
                    onClick={() => move(object, at, at - 1)}
                  />
                  <IconButton
                    icon={ArrowDown}
                    label={`Visit ${name} later`}
                    disabled={at === objects.length - 1}
                    onClick={() => move(object, at, at + 1)}
                  />
                </span>
                <ProblemNotes place={{ object }} shows={isAboutRoute} />
              </li>
            )
          })}
        </ol>
      </section>
    </div>
  )
}

function Plot({ route }: { readonly route: Route }): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const { width } = useSize(frame)
  const { stops, metres } = route
  const far = stops.filter((stop) => stop.far !== undefined).map(({ object }) => objectName(object))
  return (
    <section className={pages.sheet} aria-label="The route">
      <h2>
        {stops.length > 1 ? `${formatDistance(metres)} to walk, with ${plural(stops.length, 'stop')}` : 'The route'}
      </h2>
      <p className={ui.muted}>
        {stops.length > 0
          ? 'Distances are straight lines, so the real walk is longer. A pale circle round a stop is its trigger radius, if that is large enough to show.'
          : 'Give the objects coordinates, and the route is drawn here.'}
      </p>
      {far.length > 0 && <p className={ui.warning}>Too far from the rest to be drawn: {listNames(far)}.</p>}
      <div ref={frame}>
        <RoutePlot route={route} width={width} height={PLOT_HEIGHT} />
      </div>
    </section>
  )
}
