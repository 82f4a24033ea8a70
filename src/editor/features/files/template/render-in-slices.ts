import type { TemplateFile } from '@/formats/template/parts'
import type { Shipped, TemplateBundle } from '@/formats/template/render'

const SLICE_MILLISECONDS = 8

/** A timer would be slowed in a window that is out of sight. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(undefined)
  })
}

/** Lets the window draw between slices of the work. Undefined once it is no longer wanted. */
export async function renderInSlices(
  template: TemplateFile,
  shipped: Shipped,
  signal: AbortSignal,
): Promise<TemplateBundle | undefined> {
  const work = (await import('@/formats/template/render')).renderTemplate(template, shipped)
  while (!signal.aborted) {
    for (const until = performance.now() + SLICE_MILLISECONDS; performance.now() < until; ) {
      const { done, value } = work.next()
      if (done) return value
    }
    await nextTask()
  }
  return undefined
}
