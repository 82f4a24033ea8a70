import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import styles from './page.module.css'

/** An image that never loads must not hold up the rest. */
const LONGEST_WAIT = 5000

/** An element out of sight, in which pages are drawn to be measured, printed or saved. */
export interface Offstage {
  readonly element: HTMLElement
  /** Resolves once its images and fonts have loaded. */
  show(node: ReactNode): Promise<void>
  remove(): void
}

/** Lets the editor answer the pointer and draw. A timer would crawl while the window is hidden. */
export function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = resolve
    port2.postMessage(0)
  }).finally(() => port1.close())
}

export function offstage(): Offstage {
  const element = document.body.appendChild(document.createElement('div'))
  Object.assign(element, { className: styles.offstage, inert: true })
  element.dataset.theme = 'light'
  const root = createRoot(element)
  const loads = new Map<string, Promise<unknown>>()
  const load = (image: Element): unknown => {
    if (image instanceof HTMLImageElement && !image.complete) return image.decode().catch(() => undefined)
    const src = image.getAttribute('href')
    if (src?.startsWith('blob:') && !loads.has(src))
      loads.set(
        src,
        Object.assign(new Image(), { src })
          .decode()
          .catch(() => undefined),
      )
    return src && loads.get(src)
  }
  return {
    element,
    async show(node): Promise<void> {
      await pause()
      flushSync(() => root.render(node))
      await Promise.all(Array.from(element.querySelectorAll('img, image'), load))
      const until = performance.now() + LONGEST_WAIT
      while (element.querySelector('[aria-busy=true]') && performance.now() < until)
        await new Promise((resolve) => setTimeout(resolve, 20))
      // Only laying the text out asks for its fonts.
      element.getBoundingClientRect()
      await document.fonts.ready
    },
    remove(): void {
      root.unmount()
      element.remove()
    },
  }
}
