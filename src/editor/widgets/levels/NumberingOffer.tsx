import { clsx } from 'clsx'
import { ListOrdered } from 'lucide-react'
import { type ReactNode, useDeferredValue, useMemo } from 'react'
import { namesInOrder } from '@/core/numbering/gaps'
import { findLevel, pick } from '@/core/project/lookup'
import type { Pack } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import { Link } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import styles from './level-table.module.css'
import { closeGaps, setKeepsNames } from './numbering'

/** Shows while the numbers in names have gaps or are out of order, in one pack or in the whole game. */
export function NumberingOffer({ pack }: { readonly pack?: Pack }): ReactNode {
  // It reads every name, so an edit is painted first.
  const project = useDeferredValue(useProject())
  const packId = pack?.id
  const names = useMemo(
    () => namesInOrder(project, packId === undefined ? undefined : pick(project.packs, [packId])),
    [project, packId],
  )
  const [[id, name] = []] = names
  const first = findLevel(project, id)
  if (!first) return null
  const keep = (): void =>
    setKeepsNames(
      project.packs.filter(({ levels }) => levels.some((level) => names.has(level.id))),
      true,
    )
  return (
    <p className={clsx(ui.buttonRow, styles.offer)}>
      <ListOrdered />
      <span className={ui.spacer}>
        {plural(names.size, 'name is', 'names are')} numbered out of order: "{first.level.name}"
        {!pack && ` in ${first.pack.name}`} would be "{name}".
      </span>
      <Link onClick={() => closeGaps(pack && [pack])}>Renumber</Link>
      <Link onClick={keep}>Keep these names</Link>
    </p>
  )
}
