import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { describeMisses, describeValue } from '@/core/generation/batch'
import { generatorOf } from '@/core/generation/order'
import { formatNumber, plural } from '@/core/text/words'
import { useDocument } from '@/editor/document/document'
import { currentPack } from '@/editor/document/selected'
import { useTables } from '@/editor/solving/tables'
import { Thumbnail } from '@/editor/widgets/Thumbnail'
import pictures from '@/editor/widgets/thumbnail.module.css'
import { kinds } from '@/kinds/rules'
import { kindViews } from '@/kinds/views'
import { Button, Link } from '@/ui/Button'
import { Empty } from '@/ui/Empty'
import { Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import { CurveEditor } from './CurveEditor'
import styles from './generation.module.css'
import { KindForm, OrderForm, resourcesOf } from './OrderForm'
import { type Request, useRequest } from './order'
import { addKept, type Candidate, closeGenerator, setKept, useGeneration } from './run'

function captionOf({ level, board, value }: Candidate): string {
  const generator = generatorOf(level.kind, kinds)
  return generator.caption ? `${generator.caption(board)} · ${value}` : describeValue(generator, value)
}

const askedOf = ({ level, target }: Candidate): string =>
  generatorOf(level.kind, kinds).grades?.[target - 1] ?? formatNumber(target)

function CandidatePicture({
  candidate,
  request,
}: {
  readonly candidate: Candidate
  readonly request?: Request
}): ReactNode {
  const Picture = kindViews.get(candidate.level.kind)?.Picture
  if (!request?.template || !Picture) return <Thumbnail level={candidate.level} />
  return (
    <span className={pictures.thumbnail}>
      <Picture board={candidate.board} resources={resourcesOf(request.order)} />
    </span>
  )
}

export function GeneratorDialog(): ReactNode {
  const { request, candidates, progress, running, failure } = useGeneration()
  const { order } = useRequest()
  const isWide = kindViews.get(order.kind)?.GeneratorForm !== undefined
  // A refusal is of the settings as they are now, and a failure of those that were run.
  const trouble = order.refusal ?? (failure === request?.order.refusal ? undefined : failure)
  const pack = useDocument(currentPack)
  const isBuilding = useTables((tables) => tables.building !== undefined)
  const kept = candidates.filter(({ isKept }) => isKept).length
  const missed = (progress?.done ?? 0) - candidates.length
  const misses = request ? describeMisses(generatorOf(request.order.kind, kinds), candidates) : []
  return (
    <Modal title="Generate levels" className={clsx(styles.dialog, isWide && styles.wide)} onClose={closeGenerator}>
      <div className={styles.body}>
        <OrderForm isRunning={running !== undefined} />
        <KindForm />
        <div className={styles.results}>
          <CurveEditor />
          <div className={styles.candidates}>
            {trouble && (
              <p className={styles.trouble} role="alert">
                {trouble}
              </p>
            )}
            {misses.length > 0 && (
              <p className={styles.trouble} role="status">
                {misses.join(' ')}
              </p>
            )}
            {!trouble && !running && candidates.length === 0 && (
              <Empty
                title="Nothing has been made yet"
                advice="Each level is proven, and differs from the others and from those in the project."
              />
            )}
            {candidates.map((candidate) => (
              <label key={candidate.level.id} className={clsx(ui.tile, styles.candidate)}>
                <CandidatePicture candidate={candidate} request={request} />
                <span>
                  <input
                    type="checkbox"
                    aria-label={`Keep level ${candidate.place + 1}`}
                    checked={candidate.isKept}
                    onChange={({ target }) => setKept([candidate], target.checked)}
                  />
                  <span className={ui.clip}>{captionOf(candidate)}</span>
                </span>
                {candidate.value !== candidate.target && (
                  <span className={styles.asked}>Asked for {askedOf(candidate)}</span>
                )}
              </label>
            ))}
          </div>
        </div>
      </div>
      <footer>
        <p className={clsx(ui.spacer, styles.status)} role="status">
          {running && <progress aria-label="Generating" value={progress?.done} max={progress?.count} />}
          <span className={ui.clip}>
            {progress && `${formatNumber(candidates.length)} of ${formatNumber(progress.count)} made`}
            {missed > 0 && '. Widen the range for more'}
            {running && isBuilding && '. Building solver tables…'}
          </span>
          {candidates.length > 0 && (
            <Link onClick={() => setKept(candidates, kept === 0)}>{kept === 0 ? 'Keep all' : 'Keep none'}</Link>
          )}
        </p>
        <Button onClick={closeGenerator}>Close</Button>
        {pack && (
          <Button disabled={kept === 0} title={pack.name} onClick={() => addKept('this pack')}>
            Add to this pack
          </Button>
        )}
        <Button variant="primary" disabled={kept === 0} onClick={() => addKept('a new pack')}>
          Add {kept > 0 && plural(kept, 'level')} as a pack
        </Button>
      </footer>
    </Modal>
  )
}
