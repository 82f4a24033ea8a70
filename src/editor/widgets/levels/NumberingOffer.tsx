import { clsx } from 'clsx'
import { ListOrdered } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { namesInOrder } from '@/core/numbering/gaps'
import { findLevel } from '@/core/project/lookup'
import type { Pack } from '@/core/project/schema'
import { plural } from '@/core/text/words'
import { useProject } from '@/editor/document/document'
import { Link } from '@/ui/Button'
import ui from '@/ui/widgets.module.css'
import styles from './level-table.module.css'
import { closeGaps, setKeepsNames } from './numbering'

/** Shows while the numbers in names have gaps or are out of order, in one pack or in the whole game. */
export function NumberingOffer({ pack }: { readonly pack?: Pack }): ReactNode {
  const project = useProject()
  const names = useMemo(() => namesInOrder(project, pack && [pack]), [project, pack])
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
