/** A short, stable digest: two FNV-1a passes with different primes. It tells texts apart; it is not for security. */
export function hashText(text: string): string {
  let low = 0x811c9dc5
  let high = 0x811c9dc5
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    low = Math.imul(low ^ unit, 0x01000193)
    high = Math.imul(high ^ unit, 0x2c1b3c6d)
    high ^= high >>> 15
  }
  return [low, high].map((half) => (half >>> 0).toString(36).padStart(7, '0').slice(-5)).join('')
}
