/** How many colours `view/tokens.css` has for pieces. */
export const HUES = 12

export const hueOf = (colour: number): string => `var(--piece-${colour % HUES})`
