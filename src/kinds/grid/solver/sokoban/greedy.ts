import { Heap } from '../../../shared/search/heap'
import { Corrals } from './corrals'
import { Packing } from './packing'
import { NONE, PushSearch } from './search'
import type { Space } from './space'

const MOST_REGIONS = 7

/**
 * Looks for any solution, trying first the nodes with the fewest pushes left. Many of those are lost in ways that no
 * bound sees, so it keeps a queue for each number of boxes packed and of regions, and takes from them in turn.
 */
export class GreedySearch extends PushSearch {
  private readonly queues: Heap[] = []
  private readonly queueOf = new Map<number, Heap>()
  private readonly corrals: Corrals | undefined
  private readonly packing: Packing
  /** In the layout that is being expanded. Counting them for each child gains little. */
  private regions = 0
  private waiting = 0
  private turn = 0

  constructor(space: Space, isPulling: boolean) {
    super(space, isPulling)
    const { floor } = space
    this.corrals = isPulling ? undefined : new Corrals(floor, this.bound.isDead)
    this.packing = new Packing(floor, isPulling)
    floor.place(isPulling ? floor.targets : floor.startingBoxes, 0)
    if (isPulling) this.startInEachRegion()
    else this.startAt(0)
  }

  /** Nothing is left to try. */
  get isComplete(): boolean {
    return this.waiting === 0 && !this.hasGaps
  }

  /** Expands the next node and returns it, with the floor's walk still its own. It may pass over one instead. */
  step(): number {
    const { queues } = this
    do this.turn = (this.turn + 1) % queues.length
    while (queues[this.turn]!.size === 0)
    const node = queues[this.turn]!.take()
    this.waiting--
    if (this.isClosed(node)) return NONE
    this.enter(node)
    // Moves do not matter here, so one node stands for all that the player can walk to.
    let isNew = true
    for (let other = this.firstOf(this.layoutOf(node)); other !== NONE; other = this.siblingOf(other)) {
      if (this.floor.steps[this.playerOf(other)]! < 0) continue
      isNew &&= !this.isClosed(other)
      this.setClosed(other, true)
    }
    if (!isNew) return NONE
    this.regions = Math.min(this.floor.listRegions(), MOST_REGIONS)
    this.expand(node, this.corrals?.choose())
    return node
  }

  protected offer(node: number, pushesLeft: number): void {
    if (this.isClosed(node)) return
    const sort = this.packing.count() * (MOST_REGIONS + 1) + this.regions
    let queue = this.queueOf.get(sort)
    if (!queue) {
      queue = new Heap()
      this.queueOf.set(sort, queue)
      this.queues.push(queue)
    }
    queue.add(node, pushesLeft, this.movesTo(node))
    this.waiting++
  }

  /** The last push may leave the player in any of the regions that the boxes part. */
  private startInEachRegion(): void {
    const { floor } = this
    for (const cell of floor.regions.subarray(0, floor.listRegions())) {
      this.hasGaps = this.space.spent >= 1
      if (this.hasGaps) return
      this.startAt(cell)
    }
  }
}
