/** Ten characters of 32, so that two people adding levels apart will not pick the same id. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32)).join('')
}
