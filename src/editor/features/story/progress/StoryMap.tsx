import { Background, ReactFlow, useReactFlow, ViewportPortal } from '@xyflow/react'
import { clsx } from 'clsx'
import { ChevronsDownUp, ChevronsUpDown, Download, Maximize, Minus, Plus } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { nameOfEnd } from '@/core/story/links'
import type { Playthrough } from '@/core/story/playthrough'
import { fileNameFor } from '@/core/text/file-names'
import { projectOf } from '@/editor/document/document'
import { exportText } from '@/editor/io/export-text'
import { Button } from '@/ui/Button'
import { IconButton } from '@/ui/IconButton'
import ui from '@/ui/widgets.module.css'
import { newFindBehindSelection } from '../links/actions'
import { foldPacks, useStoryView } from '../state'
import { Arrows } from './Arrows'
import { BoxView } from './BoxView'
import { Carrying, FIND_TYPES, FindLabel } from './Carrying'
import type { Chart, Room } from './chart'
import type { Size } from './geometry'
import { type Drawing, layOut } from './layout'
import { foldedAtFirst } from './opening'
import styles from './progress.module.css'
import { RoomView } from './RoomView'
import { shownOf } from './shown'
import { svgOf } from './svg'
import { useCamera } from './use-camera'
import { type Linking, useLinking } from './use-linking'
import '@xyflow/react/dist/base.css'

const TOOLBAR_HEIGHT = 38

interface StoryMapProps {
  readonly chart: Chart
  /** The space that it opened in, which the layout keeps to. */
  readonly space: Size
  /** The ids of the selected box or room, and of the room that it is in. */
  readonly current: string
  readonly currentRoom?: string
  /** Whether `current` is the one level or pack that the Edit menu would act on. */
  readonly isListSelection: boolean
  /** What this player does not reach is faded. */
  readonly player?: Playthrough
}

function exportMap(drawing: Drawing): void {
  const { name } = projectOf()
  void exportText(fileNameFor(`${name} story`, 'svg'), svgOf(name, drawing))
}

function adviceOn({ carried, droppedAt, offersOr }: Linking, hasArrow: boolean, hasBoxes: boolean): string {
  if (!hasBoxes) return 'Unfold a pack first.'
  if (carried?.find) return 'Drop it on what reveals it.'
  if (droppedAt) return 'What does it reveal?'
  if (!carried) return hasArrow ? 'Press Delete to unlink.' : ''
  return `Choose what "${nameOfEnd(projectOf(), carried.from)}" ${offersOr ? 'opens' : 'explains'}. Esc cancels.`
}

export function StoryMap({ chart, space, current, currentRoom, isListSelection, player }: StoryMapProps): ReactNode {
  const flow = useReactFlow()
  const frame = useRef<HTMLDivElement>(null)
  const [size] = useState({ width: space.width, height: space.height - TOOLBAR_HEIGHT })
  const [foldedFirst] = useState(() => foldedAtFirst(chart, size, currentRoom))
  const { folds, isExportWanted } = useStoryView()
  const drawing = useMemo(() => {
    const isFolded = ({ id, pack }: Room): boolean => (pack && folds.get(pack.id)) ?? foldedFirst.has(id)
    return layOut(shownOf(chart, isFolded, current, currentRoom), size)
  }, [chart, folds, foldedFirst, current, currentRoom, size])
  const camera = useCamera(frame, drawing, [current, currentRoom ?? ''])
  const linking = useLinking(frame, drawing)
  const [hasArrow, setHasArrow] = useState(false)

  const isSelectionOnMap = isListSelection && !hasArrow && drawing.rects.has(current)
  useEffect(() => useStoryView.setState({ isSelectionOnMap }), [isSelectionOnMap])
  useEffect(() => {
    if (!isExportWanted) return
    useStoryView.setState({ isExportWanted: false })
    exportMap(drawing)
  }, [isExportWanted, drawing])
  // A box that is selected later, in the list or by an undo, unfolds its pack.
  const seen = useRef(current)
  useEffect(() => {
    const pack = chart.rooms.find(({ id }) => id === currentRoom)?.pack
    if (seen.current !== current && pack && !drawing.rects.has(current)) foldPacks([pack.id], false)
    seen.current = current
  })
  const [isFitDue, setFitDue] = useState(false)
  useEffect(() => {
    if (isFitDue) camera.open()
    setFitDue(false)
  })

  const packs = drawing.rooms.flatMap(({ room, isFolded }) => (room.pack ? { id: room.pack.id, isFolded } : []))
  const isAnyFolded = packs.some(({ isFolded }) => isFolded)
  const isFaded = (part: Pick<Room, 'isReachedBy'>): boolean => player !== undefined && !part.isReachedBy(player)
  return (
    <div className={clsx(ui.headed, styles.map)}>
      <div className={clsx(ui.row, styles.tools)} style={{ height: TOOLBAR_HEIGHT }} role="toolbar" aria-label="Chart">
        {FIND_TYPES.map((find) => (
          <Button
            key={find}
            className={styles.tray}
            aria-label={`Add ${find === 'item' ? 'an' : 'a'} ${find}`}
            title="Drag it onto what reveals it, or click to put it behind the selected level"
            onPointerDown={(event) => linking.drag(event, { find })}
            onClick={() => linking.isDragEnd() || void newFindBehindSelection(find)}
          >
            <FindLabel type={find} />
          </Button>
        ))}
        <p className={clsx(ui.note, ui.clip, ui.spacer)} role="status">
          {adviceOn(linking, hasArrow, drawing.boxes.length > 0 || !isAnyFolded)}
        </p>
        <IconButton
          icon={isAnyFolded ? ChevronsUpDown : ChevronsDownUp}
          label={isAnyFolded ? 'Unfold every pack' : 'Fold every pack'}
          onClick={() => {
            foldPacks(
              packs.map(({ id }) => id),
              !isAnyFolded,
            )
            setFitDue(true)
          }}
        />
        <IconButton icon={Minus} label="Zoom out" onClick={() => void flow.zoomOut()} />
        <IconButton icon={Maximize} label="Fit the map" onClick={camera.fit} />
        <IconButton icon={Plus} label="Zoom in" onClick={() => void flow.zoomIn()} />
        <IconButton icon={Download} label="Export the map as SVG" onClick={() => exportMap(drawing)} />
      </div>
      <div ref={frame} className={styles.canvas} data-linking={linking.carried !== undefined && !linking.droppedAt}>
        <ReactFlow
          aria-label="Progress map"
          onFocus={({ target }) => {
            const part = target.closest<HTMLElement>('[data-box], [data-room]')?.dataset
            if (target.matches(':focus-visible')) camera.reveal(part?.box ?? part?.room)
          }}
          zoomOnDoubleClick={false}
          deleteKeyCode={null}
          panActivationKeyCode={null}
          selectionKeyCode={null}
          minZoom={0.05}
          proOptions={{ hideAttribution: true }}
          onInit={() => setFitDue(true)}
          onMoveStart={(event) => event && linking.droppedAt && linking.cancel()}
        >
          <Background gap={22} color="var(--line-strong)" />
          <ViewportPortal>
            {drawing.rooms.map((shown) => (
              <RoomView
                key={shown.room.id}
                shown={shown}
                isCurrent={shown.room.id === current}
                isFaded={isFaded(shown.room)}
                onFold={(isFolded) => {
                  camera.hold(shown.room.id)
                  if (shown.room.pack) foldPacks([shown.room.pack.id], isFolded)
                }}
              />
            ))}
            <Arrows drawing={drawing} current={current} onSelect={setHasArrow} />
            {drawing.boxes.map(({ box, rect }) => (
              <BoxView
                key={box.id}
                box={box}
                rect={rect}
                isCurrent={box.id === current}
                isFaded={isFaded(box)}
                linking={linking}
              />
            ))}
            <Carrying linking={linking} drawing={drawing} />
          </ViewportPortal>
        </ReactFlow>
      </div>
    </div>
  )
}
