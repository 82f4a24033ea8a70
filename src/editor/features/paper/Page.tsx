import { clsx } from 'clsx'
import { type CSSProperties, memo, type ReactNode } from 'react'
import { readable } from '@/core/theme/colour'
import { BLACK, type ShownTheme, WHITE } from '@/core/theme/theme'
import type { Paper } from '@/host/paper-contract'
import { type Edition, InEdition } from './edition'
import styles from './page.module.css'
import type { Block } from './printouts'
import { MARGINS, PAPERS } from './sizes'

export interface Placed extends Block {
  /** In pixels, once it is scaled. */
  readonly height: number
  /** Below 1 for one that would not fit a page. */
  readonly scale: number
}

export interface PageContent {
  readonly blocks: readonly Placed[]
  /** A cover has none. */
  readonly footer?: readonly [title: string, number: string]
}

export interface Setting {
  readonly edition: Edition
  readonly theme: ShownTheme
  readonly paper: Paper
}

interface InkProps {
  readonly setting: Setting
  readonly className?: string
  readonly style?: CSSProperties
  readonly children: ReactNode
}

/** Of a theme's colours, paper takes only the accent, darkened until it can be read on white. */
export function Inked({ setting: { edition, theme }, className, style, children }: InkProps): ReactNode {
  const accent = theme.accent && { '--accent-text': readable(theme.accent, BLACK, [WHITE]) }
  return (
    <InEdition edition={edition}>
      <div
        className={clsx(styles.inked, className)}
        style={{ ...style, ...accent }}
        data-theme="light"
        lang={edition.t.language}
        dir={edition.t.direction}
      >
        {children}
      </div>
    </InEdition>
  )
}

export const Page = memo(function Page({
  setting,
  page,
}: {
  readonly setting: Setting
  readonly page: PageContent
}): ReactNode {
  const { width, height } = PAPERS[setting.paper]
  // A little short, or rounding would push an empty page after it.
  const style = { width: `${width}mm`, height: `${height - 0.5}mm`, padding: `${MARGINS.top}mm ${MARGINS.side}mm 0` }
  return (
    <Inked setting={setting} className={styles.page} style={style}>
      {[...page.blocks.entries()].map(([at, { node, height, scale }]) => (
        <div key={at} style={{ height }}>
          <div
            className={styles.block}
            style={scale < 1 ? { width: `${100 / scale}%`, scale: String(scale) } : undefined}
          >
            {node}
          </div>
        </div>
      ))}
      {page.footer && (
        <div className={styles.footer} style={{ insetInline: `${MARGINS.side}mm` }}>
          <bdi>{page.footer[0]}</bdi>
          <span>{page.footer[1]}</span>
        </div>
      )}
    </Inked>
  )
})
