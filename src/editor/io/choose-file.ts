import { PROJECT_EXTENSION } from '@/core/project/schema'
import { fileName } from '@/core/text/words'
import { desktop } from '@/host/client'
import type { SaveExtension } from '@/host/contract'
import { browseFiles } from '../document/dialogs'

export interface Target {
  readonly path: string
  readonly overwrite: boolean
}

export function chooseFiles(purpose: 'open' | 'import' | 'template'): Promise<readonly string[]> {
  return desktop?.chooseFiles({ purpose }) ?? browseFiles({ purpose })
}

export async function chooseTarget(suggested: string, extension: SaveExtension): Promise<Target | undefined> {
  if (desktop) return desktop.chooseSaveTarget({ suggested, extension })
  const purpose = extension === PROJECT_EXTENSION ? 'save' : 'export'
  const [path] = await browseFiles({ purpose, suggestedName: fileName(suggested), extension })
  return path ? { path, overwrite: false } : undefined
}
