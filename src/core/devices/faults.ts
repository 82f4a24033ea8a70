import type { BoardFault } from '../kind'

/** Takes each check as `isWrong && message`. */
export function faultsOf(...messages: readonly (string | false | undefined)[]): BoardFault[] {
  return messages.flatMap((message) => (message ? [{ message }] : []))
}

/** The first item that has the key of an earlier one. */
export function firstRepeat<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item | undefined {
  const keys = items.map(keyOf)
  return items.find((_, index) => keys.indexOf(keys[index]) < index)
}
