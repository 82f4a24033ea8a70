import { FOUR_MOVES, keypad, level, pack, TWO_MOVES } from './fixtures'

const WORLDS = ['Ice', 'Deep sea', 'Fire']

export const OVERVIEW_FIELDS = {
  levelProperties: [
    { name: 'world', type: 'choice', choices: WORLDS },
    { name: 'Art note', type: 'text' },
  ],
}

/** Three packs of five levels, numbered on across the packs. The last gate is too high. */
export const numberedPacks = () =>
  ['Docks', 'Reef', 'Vault'].map((name, index) => {
    const levels = Array.from({ length: 5 }, (_, at) => {
      const number = 5 * index + at + 1
      const fields = {
        name: `Level ${number}`,
        status: ['final', 'review', undefined][at % 3],
        difficultyOverride: 5 * number,
        properties: { world: WORLDS[index], 'Art note': number === 2 ? '</script> 氷' : '' },
        analytics: { 'Win rate (%)': 100 - 4 * number },
      }
      return number < 3
        ? level(`l${number}`, [TWO_MOVES, FOUR_MOVES][at], fields)
        : {
            ...keypad(
              `l${number}`,
              {},
              [...(number + 16).toString(4)].map((digit) => Number(digit) + 1),
            ),
            ...fields,
          }
    })
    return pack(name, levels, { locked: index > 0, starsToUnlock: [0, 10, 40][index] })
  })
