import { AIMS } from '../aims'
import { type Board, type Poses, targetsLeft } from '../board'
import { type Shot, shooterAt } from '../physics/shot'

/** Plays shots, each at most once from any one position, and counts their work. Aims are places among `AIMS`. */
export class Gallery {
  work = 0
  private readonly positions = new Map<Poses, { shoot: ReturnType<typeof shooterAt>; shots: (Shot | undefined)[] }>()

  constructor(readonly board: Board) {}

  /** For each aim, its shot if that has been played. */
  shotsFrom(poses: Poses): readonly (Shot | undefined)[] {
    return this.positions.get(poses)?.shots ?? AIMS.map(() => undefined)
  }

  shoot(poses: Poses, aim: number): Shot {
    const position = this.positions.get(poses) ?? {
      shoot: shooterAt(this.board, poses),
      shots: [...this.shotsFrom(poses)],
    }
    this.positions.set(poses, position)
    if (!position.shots[aim]) {
      position.shots[aim] = position.shoot(AIMS[aim]!, { endsAtWin: true })
      this.work += position.shots[aim].work
    }
    return position.shots[aim]
  }

  isWon(poses: Poses): boolean {
    return targetsLeft(this.board, poses) === 0
  }
}
