import type { Level } from '@/core/project/schema'
import type { Paper } from '@/host/paper-contract'
import type { Choices } from './contents'
import type { Edition } from './edition'
import { offstage } from './offstage'
import { Inked, type PageContent, type Placed, type Setting } from './Page'
import styles from './page.module.css'
import { paginate } from './paginate'
import { type Block, WRITERS } from './printouts'
import { roomOn } from './sizes'
import type { Work } from './work'

/** Blocks that are drawn between two pauses. */
const BATCH = 8
/** In pixels. A block leaves this much of a page for the headings above it. */
const HEADINGS = 170

export interface Typeset extends Setting {
  readonly name: string
  readonly pages: readonly PageContent[]
  readonly levels: readonly Level[]
}

/** Lays the block out ever wider and smaller, until it fits. */
function fit(element: HTMLElement, room: number): Pick<Placed, 'height' | 'scale'> {
  const heightAt = (scale: number): number => Math.ceil(element.getBoundingClientRect().height * scale)
  let scale = 1
  for (let height = heightAt(scale); height > room; height = heightAt(scale)) {
    // A smaller text also has fewer lines, so each step goes only part of the way.
    scale *= Math.min(0.97, (room / height) ** 0.25)
    element.style.width = `${100 / scale}%`
  }
  return { height: heightAt(scale), scale }
}

async function measure(setting: Setting, blocks: readonly Block[], work: Work): Promise<Map<Block, Placed>> {
  const [stage, room, placed] = [offstage(), roomOn(setting.paper), new Map<Block, Placed>()]
  try {
    for (let start = 0; start < blocks.length; start += BATCH) {
      work.report({ doing: 'Laying out the pages', share: start / blocks.length })
      const batch = blocks.slice(start, start + BATCH)
      await stage.show(
        <Inked setting={setting} style={{ width: room.width }}>
          {[...batch.entries()].map(([at, { node }]) => (
            <div key={start + at} className={styles.block}>
              {node}
            </div>
          ))}
        </Inked>,
      )
      work.signal.throwIfAborted()
      const elements = stage.element.querySelectorAll<HTMLElement>(`.${styles.block}`)
      for (const [at, block] of batch.entries()) {
        const element = elements[at]
        if (element) placed.set(block, { ...block, ...fit(element, room.height - HEADINGS) })
      }
    }
    return placed
  } finally {
    stage.remove()
  }
}

export async function typeset(edition: Edition, choices: Choices, paper: Paper, work: Work): Promise<Typeset> {
  const { name, theme, handouts } = await WRITERS[choices.printout](edition, choices, work)
  const setting = { edition, theme, paper }
  const blocks = [...new Set(handouts.flatMap((handout) => handout.blocks))]
  const placed = await measure(setting, blocks, work)
  const pages = handouts.flatMap(({ footer, hasCover, blocks: own }) =>
    paginate(
      own.flatMap((block) => placed.get(block) ?? []),
      roomOn(paper).height,
    ).map(
      (page, at, { length: total }): PageContent => ({
        blocks: page,
        footer: hasCover && at === 0 ? undefined : [footer, edition.t('paper.page', { number: at + 1, total })],
      }),
    ),
  )
  return { ...setting, name, pages, levels: [...new Set(blocks.flatMap(({ level }) => level ?? []))] }
}
