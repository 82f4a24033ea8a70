import '@/core/configure-zod'
import { expose } from 'comlink'
import { countOf, idlePartsOf, type Proof, type Puzzle, prove } from '@/core/proof'
import { kinds } from '@/kinds/rules'

const solver = {
  prove: (puzzle: Puzzle) => prove(puzzle, kinds),
  count: (puzzle: Puzzle) => countOf(puzzle, kinds),
  idleParts: (puzzle: Puzzle, proof: Proof) => idlePartsOf(puzzle, proof, kinds),
}

export type Solver = typeof solver

expose(solver)
