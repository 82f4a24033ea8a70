import { isChoice, type Need, type Outcome, type Source, type Story, type StoryNode } from './graph'

/** `both` takes both outcomes. No player can do that, but it gives an upper bound on what can be reached. */
export type Strategy = (level: StoryNode, play: Playthrough) => Outcome | 'both' | 'wait'

interface Terms {
  /** Stars to start with. */
  readonly stars?: number
  /** Gates this high never open. */
  readonly ceiling?: number
  readonly starsPerLevel?: number
  /** Earns one star wherever a replay cannot add more. */
  readonly isUnlucky?: boolean
  /** A level that can be reached, but is neither solved nor failed. */
  readonly unplayed?: StoryNode
}

/**
 * A player's place in the story. Flags and stars are never taken away, so whatever has only one outcome is played at
 * once, and the order of play does not matter: only which way each choice goes.
 */
export class Playthrough {
  stars = 0
  ceiling = Number.POSITIVE_INFINITY
  /** Choices that were reached, and not yet made. */
  choices: StoryNode[] = []
  starsPerLevel = Number.POSITIVE_INFINITY
  isUnlucky = false
  unplayed?: StoryNode
  private gatesOpen = 0
  /** Gates stay shut whatever the stars, until `passGate`. */
  private isHeld = false

  private constructor(
    readonly story: Story,
    /** For each node, how many of its needs and its gate are still missing. */
    private readonly missing: Int32Array,
    /** For each need: 0 while it is not met, then its first source's index plus 1, negative for a failure. */
    private readonly metBy: Int32Array,
  ) {}

  static start(story: Story, terms: Terms = {}): Playthrough {
    const missing = new Int32Array(story.nodes.length)
    for (const node of story.nodes) missing[node.index] = node.needs.length + 1
    return Object.assign(new Playthrough(story, missing, new Int32Array(story.needs.length)), terms).settle([])
  }

  copy(): Playthrough {
    const { stars, ceiling, starsPerLevel, isUnlucky, unplayed, gatesOpen, isHeld } = this
    const copy = new Playthrough(this.story, this.missing.slice(), this.metBy.slice())
    const choices = [...this.choices]
    return Object.assign(copy, { stars, ceiling, starsPerLevel, isUnlucky, unplayed, gatesOpen, isHeld, choices })
  }

  /** A copy whose stars open no gate, so that it can stand for players with any number of them. */
  held(): Playthrough {
    const copy = this.copy()
    copy.isHeld = true
    return copy
  }

  /** A copy for a player who has this many stars. */
  withStars(stars: number): Playthrough {
    const copy = this.copy()
    copy.stars = stars
    copy.isHeld = false
    return copy.settle([])
  }

  has(node: StoryNode): boolean {
    return this.missing[node.index] === 0
  }

  isMet(need: Need): boolean {
    return this.metBy[need.index] !== 0
  }

  /** The nodes that could meet those of the needs that are not met yet. */
  awaited(needs: readonly Need[]): StoryNode[] {
    return needs.flatMap((need) => (this.isMet(need) ? [] : need.sources.map(({ node }) => node)))
  }

  sourceOf(need: Need): Source | undefined {
    const code = this.metBy[need.index] ?? 0
    const node = code === 0 ? undefined : this.story.nodes[Math.abs(code) - 1]
    return node && { node, outcome: code > 0 ? 'solve' : 'fail' }
  }

  /** The stars that the next gate needs. Infinite if there is none that can open. */
  get nextGate(): number {
    const stars = this.story.gates[this.gatesOpen]?.stars ?? this.ceiling
    return stars < this.ceiling ? stars : Number.POSITIVE_INFINITY
  }

  /** A copy that has taken every choice both ways. */
  hope(): Playthrough {
    return this.copy().finish(() => 'both')
  }

  /** A key that is equal for two playthroughs with the same possibilities left, ignoring their stars. */
  outlook(hope: Playthrough = this.hope()): string {
    const { nodes, needs } = this.story
    const bits = new Uint16Array(Math.ceil((2 * nodes.length + needs.length) / 16))
    const set = (bit: number): void => {
      bits[bit >> 4] = (bits[bit >> 4] ?? 0) | (1 << (bit & 15))
    }
    for (const { index } of this.choices) set(index)
    for (const node of nodes) {
      if (this.has(node) || !hope.has(node)) continue
      set(nodes.length + node.index)
      for (const need of node.needs) if (this.isMet(need)) set(2 * nodes.length + need.index)
    }
    return bits.join()
  }

  choose(level: StoryNode, outcome: Outcome): this {
    this.choices = this.choices.filter((other) => other !== level)
    return this.settle([{ node: level, outcome }])
  }

  /** Continues as if the player had exactly the stars for the next gate. */
  passGate(): this {
    const queue: Source[] = []
    this.stars = this.nextGate
    this.release(this.story.gates[this.gatesOpen++]?.nodes ?? [], queue)
    return this.settle(queue)
  }

  /** Makes every choice, and every choice that they lead to, except those that the strategy leaves waiting. */
  finish(strategy: Strategy): this {
    const waiting: StoryNode[] = []
    for (const node of this.choices) {
      const outcome = strategy(node, this)
      if (outcome === 'wait') waiting.push(node)
      if (outcome === 'solve' || outcome === 'both') this.settle([{ node, outcome: 'solve' }])
      if (outcome === 'fail' || outcome === 'both') this.settle([{ node, outcome: 'fail' }])
    }
    this.choices = waiting
    return this
  }

  /** A loop over a queue, so that a chain of any length needs no stack. */
  private settle(queue: Source[]): this {
    this.openGates(queue)
    for (const { node, outcome } of queue) {
      for (const need of node.gives[outcome]) {
        if (this.isMet(need)) continue
        this.metBy[need.index] = outcome === 'solve' ? node.index + 1 : -node.index - 1
        this.release(need.waiting, queue)
      }
      if (outcome === 'solve')
        this.stars += Math.min(node.stars, this.isUnlucky && node.hasFinalStars ? 1 : this.starsPerLevel)
      this.openGates(queue)
    }
    return this
  }

  private openGates(queue: Source[]): void {
    while (!this.isHeld && this.stars >= this.nextGate)
      this.release(this.story.gates[this.gatesOpen++]?.nodes ?? [], queue)
  }

  private release(nodes: readonly StoryNode[], queue: Source[]): void {
    for (const node of nodes) {
      const missing = (this.missing[node.index] ?? 0) - 1
      this.missing[node.index] = missing
      if (missing > 0 || node === this.unplayed) continue
      if (isChoice(node)) this.choices.push(node)
      else if (node.canSolve || node.canFail) queue.push({ node, outcome: node.canSolve ? 'solve' : 'fail' })
    }
  }
}
