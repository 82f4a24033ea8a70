import type { ReactNode } from 'react'
import { type Cell, ORIGIN } from '@/core/grid'
import { placedAt } from '@/ui/grid/svg'
import type { Part } from '../layout'
import { haloPath } from './paths'
import styles from './sliding.module.css'

export function Halo({ part, at = ORIGIN }: { readonly part: Part; readonly at?: Cell }): ReactNode {
  return <path className={styles.halo} transform={placedAt(at)} d={haloPath(part)} />
}
