import { boardOf, standing, targetOn } from '@/kinds/launch/building'

const bodies = ['wood', 'stone', 'glass', 'rock'].map((material, at) =>
  standing('box', material, 8000 + 900 * at, 0, 400, 1700),
)

const matching = {
  rows: ['#.....#', '.......', '.......', '.1.2.3.', '.......', '.......'],
  jelly: ['.......', '.11.22.', '.......', '.....1.', '.......', '.......'],
  colours: 6,
  seed: 12,
  goals: { collect: [12, 12] },
}

/** For each kind that is drawn with elements, a board with one of everything that has a slot. */
export const SKINNED_BOARDS = {
  match3: matching,
  dots: matching,
  tiles: { width: 4, height: 3, tiles: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], goal: 'blank-first' },
  fit: {
    rows: ['####', '####', '####'],
    pieces: [
      { rows: ['#.', '#.', '##'], at: { x: 0, y: 0 } },
      { rows: ['###', '#..'], at: { x: 1, y: 0 } },
      { rows: ['##', '##'], at: { x: 2, y: 1 } },
    ],
  },
  launch: boardOf(
    [
      ...bodies,
      standing('box', 'wood', 9350, 1700, 3200, 300),
      standing('roof', 'stone', 9350, 2000, 1800, 900),
      standing('ramp', 'rock', 6500, 0, 1600, 1000),
      standing('ball', 'glass', 13_200, 0, 800, 800),
      targetOn(12_000, 0),
    ],
    3,
  ),
  sequence: { inputs: [1, 2, 3, 4, 5, 6], solution: [1, 2] },
  combination: { dials: [0, 1, 2].map(() => ({ values: ['Sun', 'Moon', '月'] })), solution: ['Moon', 'Sun', '月'] },
  toggleSet: { toggles: ['Fuse.Hall', 'Fuse.Siren', 'Fuse.Lift'], solution: ['Fuse.Hall', 'Fuse.Siren', 'Fuse.Lift'] },
  patternMatch: { width: 3, height: 3, pattern: [0, 4, 2] },
  timing: { beats: [0, 0.4, 0.8], tolerance: 0.15 },
  riddle: { question: 'What has keys but no locks?', answers: ['piano'] },
  sudoku: { rows: ['3.14', '.4.2', '4.2.', '21.3'] },
  nonogram: { picture: ['#####', '.###.', '..#..', '.###.', '#####'] },
  wordGuess: { answer: 'BOAT', guesses: 5, hard: false, list: 'english' },
  wordWheel: { list: 'english', letters: 'BOAT', minLength: 3, required: ['BAT', 'TAB', 'BOAT'], bonus: [] },
}
