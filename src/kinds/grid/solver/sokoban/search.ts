import { doubled } from '../../../shared/search/doubled'
import { Bound } from './bound'
import type { Floor, Push } from './floor'
import { Frozen } from './frozen'
import { UNKNOWN } from './layouts'
import { NEVER } from './matching'
import type { Space } from './space'

const FIELDS = 6
/** `SIBLING` is the next node of the same layout. `ARRIVAL` is the player's cell times four, plus its direction. */
const [LAYOUT, ARRIVAL, MOVES, PARENT, SIBLING, IS_CLOSED] = [0, 1, 2, 3, 4, 5]
/** Nodes count from 1. */
export const NONE = 0
const WORK_FOR_A_PUSH = 30

/**
 * A search whose nodes are the positions just after a push, or after a pull if it goes back from the goal. A subclass
 * chooses their order.
 */
export abstract class PushSearch {
  /** An expansion was cut short by the budget. */
  hasGaps = false
  protected readonly floor: Floor
  protected readonly bound: Bound
  private readonly frozen: Frozen | undefined
  private nodes = new Int32Array(FIELDS << 8)
  private size = 1
  /** By layout: its first node, and the bound on its pushes plus one. */
  private known = new Int32Array(2 << 8)
  private layout = 0
  /** Whether the bound has seen the layout that is being expanded. Many expansions meet no new one, and need not. */
  private isMeasured = false

  constructor(
    protected readonly space: Space,
    private readonly isPulling: boolean,
  ) {
    const { floor } = space
    this.floor = floor
    this.bound = new Bound(floor, isPulling ? floor.startingBoxes : floor.targets, isPulling)
    this.frozen = isPulling || this.bound.hasSpareBoxes ? undefined : new Frozen(floor, this.bound.isDead)
  }

  /** Is told of each node that is new or has got a shorter way, while the floor has its layout. */
  protected abstract offer(node: number, pushesLeft: number, from: number): void

  /** Adds the floor's layout with the player on this cell, unless it is plainly lost. */
  protected startAt(player: number): void {
    const pushesLeft = this.bound.measurePushes()
    if (pushesLeft === NEVER || this.frozen?.isAnyLost()) return
    const layout = this.presentLayout()
    this.known[layout * 2 + 1] = pushesLeft + 1
    this.bound.measureOffset()
    this.offer(this.reach(layout, player * 4, 0, NONE), pushesLeft, player)
  }

  /** Puts the floor in the node's layout, and walks from its player. Returns how many cells that reaches. */
  protected enter(node: number): number {
    this.space.layouts.enter(this.layoutOf(node))
    return this.floor.walk(this.playerOf(node))
  }

  /** Tries each push from the node that was entered last, or only those of the chosen boxes. */
  protected expand(node: number, isChosen?: Uint8Array): void {
    const { floor, bound, isPulling } = this
    const { boxes, next, steps, isTaken } = floor
    const { isDead } = bound
    const moves = this.movesTo(node) + 1
    this.isMeasured = false
    for (let box = 0; box < boxes.length; box++) {
      if (isChosen?.[box] === 0) continue
      const from = boxes[box]!
      for (let direction = 0; direction < 4; direction++) {
        const to = next[from * 4 + direction]!
        const before = isPulling ? to : next[from * 4 + (direction ^ 1)]!
        if (steps[before]! < 0 || isTaken[to] === 1 || isDead[to] === 1) continue
        const after = isPulling ? next[to * 4 + direction]! : from
        if (isPulling && isTaken[after] === 1) continue

        floor.work += WORK_FOR_A_PUSH + boxes.length
        floor.move(box, to)
        const pushesLeft = this.judge(box, from)
        if (pushesLeft !== NEVER) {
          const child = this.reach(this.layout, after * 4 + direction, moves + steps[before]!, node)
          if (child !== NONE) this.offer(child, pushesLeft, before)
        }
        floor.move(box, from)
      }
      // Thousands of boxes have too many pushes to wait for the last.
      if ((box & 31) === 31 && this.space.spent >= 1) {
        this.hasGaps = true
        return
      }
    }
  }

  /** Returns the bound on pushes, now that a box has been moved from this cell. Sets `layout`, unless that is `NEVER`. */
  private judge(box: number, from: number): number {
    const { floor, bound, frozen } = this
    const to = floor.boxes[box]!
    if (frozen?.isLostBy(to)) return NEVER
    const layout = this.presentLayout()
    if (layout === UNKNOWN) return NEVER
    this.layout = layout
    if (this.known[layout * 2 + 1] !== 0) return this.known[layout * 2 + 1]! - 1
    if (!this.isMeasured) {
      floor.move(box, from)
      bound.measurePushes()
      floor.move(box, to)
      this.isMeasured = true
    }
    const pushesLeft = frozen?.cutsOffTarget() ? NEVER : bound.pushesAfter(from, to)
    this.known[layout * 2 + 1] = pushesLeft + 1
    return pushesLeft
  }

  private presentLayout(): number {
    const layout = this.space.layouts.number()
    while (layout * 2 >= this.known.length) this.known = doubled(this.known)
    return layout
  }

  /** Returns the node, unless it was reached before in as few moves. */
  private reach(layout: number, arrival: number, moves: number, parent: number): number {
    let node = this.firstOf(layout)
    while (node !== NONE && this.playerOf(node) !== arrival >> 2) node = this.siblingOf(node)
    if (node === NONE) {
      node = this.size++
      if (node * FIELDS === this.nodes.length) this.nodes = doubled(this.nodes)
      this.nodes[node * FIELDS + LAYOUT] = layout
      this.nodes[node * FIELDS + SIBLING] = this.firstOf(layout)
      this.known[layout * 2] = node
      this.space.nodes++
    } else if (this.movesTo(node) <= moves) return NONE
    const { nodes } = this
    nodes[node * FIELDS + ARRIVAL] = arrival
    nodes[node * FIELDS + MOVES] = moves
    nodes[node * FIELDS + PARENT] = parent
    return node
  }

  /** The node of this layout that is nearest by way of the floor's last walk, if that reached any. */
  nearestIn(layout: number): number {
    let [nearest, least] = [NONE, Infinity]
    for (let node = this.firstOf(layout); node !== NONE; node = this.siblingOf(node)) {
      const steps = this.floor.steps[this.playerOf(node)]!
      if (steps < 0 || this.movesTo(node) + steps >= least) continue
      nearest = node
      least = this.movesTo(node) + steps
    }
    return nearest
  }

  /** In the order of play: from the start to the node, or from the node to the goal. */
  pushesOf(node: number): Push[] {
    const pushes: Push[] = []
    for (let at = node; this.nodes[at * FIELDS + PARENT] !== NONE; at = this.nodes[at * FIELDS + PARENT]!) {
      const [player, direction] = [this.playerOf(at), this.nodes[at * FIELDS + ARRIVAL]! & 3]
      pushes.push(
        this.isPulling
          ? { from: player, direction: direction ^ 1 }
          : { from: this.floor.next[player * 4 + (direction ^ 1)]!, direction },
      )
    }
    return this.isPulling ? pushes : pushes.reverse()
  }

  layoutOf(node: number): number {
    return this.nodes[node * FIELDS + LAYOUT]!
  }

  isAtGoal(node: number): boolean {
    return this.known[this.layoutOf(node) * 2 + 1] === 1
  }

  protected firstOf(layout: number): number {
    return layout * 2 < this.known.length ? this.known[layout * 2]! : NONE
  }

  protected siblingOf(node: number): number {
    return this.nodes[node * FIELDS + SIBLING]!
  }

  protected playerOf(node: number): number {
    return this.nodes[node * FIELDS + ARRIVAL]! >> 2
  }

  protected movesTo(node: number): number {
    return this.nodes[node * FIELDS + MOVES]!
  }

  protected isClosed(node: number): boolean {
    return this.nodes[node * FIELDS + IS_CLOSED] === 1
  }

  protected setClosed(node: number, isClosed: boolean): void {
    this.nodes[node * FIELDS + IS_CLOSED] = isClosed ? 1 : 0
  }
}
