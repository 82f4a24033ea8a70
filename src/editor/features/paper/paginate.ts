import { sumOf } from '@/core/group'

export interface Measured {
  readonly height: number
  /** A heading is never the last thing on a page, unless what follows needs a whole one. */
  readonly keepsWithNext?: boolean
  readonly startsPage?: boolean
}

/** Fills pages in order, and never splits a block. */
export function paginate<Block extends Measured>(blocks: readonly Block[], room: number): Block[][] {
  const pages: Block[][] = []
  let left = 0
  for (const [index, block] of blocks.entries()) {
    let end = index
    while (blocks[end]?.keepsWithNext && blocks[end + 1] && !blocks[end + 1]?.startsPage) end++
    const together = sumOf(blocks.slice(index, end + 1).map(({ height }) => height))
    if (pages.length === 0 || block.startsPage || (together <= room ? together : block.height) > left) {
      pages.push([])
      left = room
    }
    pages.at(-1)?.push(block)
    left -= block.height
  }
  return pages
}
