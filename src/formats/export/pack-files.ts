import type { PackWriter } from '@/core/pack-format'
import type { Project } from '@/core/project/schema'
import { missingResource } from '@/core/resources/resolve'
import { kinds } from '@/kinds/rules'
import { type Bundle, refuseEmpty, sortOut } from './bundle'
import { fileStems } from './file-stems'

const SHORT_ID = /^.{1,60}$/su

/** One kind's levels, as another program's files. */
export function packFilesBundle(writer: PackWriter, project: Project): Bundle {
  const { kept, leftOut } = sortOut(project, (level) => {
    if (level.kind !== writer.kind) return `${writer.label} takes only the kind "${kinds.get(writer.kind)?.label}"`
    const missing = missingResource(level, project, kinds)
    return missing && `the ${missing} is missing`
  })
  const written = writer.write([...kept], project, () => fileStems(SHORT_ID))
  for (const [level, reason] of written.leftOut) {
    kept.delete(level)
    leftOut.push({ level, reason })
  }
  refuseEmpty(kept, leftOut)
  return { files: written.files, levels: kept.size, leftOut, notes: written.notes }
}
