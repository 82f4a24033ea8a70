/** The app prints this once its window has loaded, so that `puzzlewright open` can tell a start from a crash. */
export const STARTED_MESSAGE = 'Puzzlewright has started.'
