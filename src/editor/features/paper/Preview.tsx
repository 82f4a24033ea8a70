import { useVirtualizer } from '@tanstack/react-virtual'
import { type ReactNode, useEffect, useRef } from 'react'
import { useSize } from '@/ui/use-size'
import { Page } from './Page'
import styles from './print.module.css'
import { PAPERS, PIXELS_TO_A_MILLIMETRE } from './sizes'
import type { Typeset } from './typeset'

const SPACE = 16

/** Only the pages in sight are drawn. */
export function Preview({ typeset }: { readonly typeset: Typeset }): ReactNode {
  const scroller = useRef<HTMLElement>(null)
  const paper = PAPERS[typeset.paper]
  const width = Math.max(100, useSize(scroller).width - 2 * SPACE)
  const height = (width * paper.height) / paper.width
  const pages = useVirtualizer({
    count: typeset.pages.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => height + SPACE,
    paddingStart: SPACE,
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new height changes every page's place
  useEffect(() => pages.measure(), [pages, height])
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it lets the keyboard scroll the pages
    <section ref={scroller} className={styles.preview} aria-label="Preview" tabIndex={0}>
      <div style={{ height: pages.getTotalSize() }}>
        {pages.getVirtualItems().map(({ index, start }) => {
          const page = typeset.pages[index]
          return (
            <div
              key={index}
              className={styles.leaf}
              style={{ top: start, left: SPACE, width, height }}
              role="img"
              aria-label={`Page ${index + 1}`}
            >
              <div inert style={{ scale: String(width / paper.width / PIXELS_TO_A_MILLIMETRE) }}>
                {page && <Page setting={typeset} page={page} />}
              </div>
            </div>
          )
        })}
      </div>
    </section>
  )
}
