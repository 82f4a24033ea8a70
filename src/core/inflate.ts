import { concatBytes } from '@noble/hashes/utils'
import { Decompress } from 'fflate'

/** One step can grow about a thousandfold. */
const STEP_BYTES = 4096

/** Unpacks zlib or gzip data. Gives nothing if it is damaged, and stops as soon as it grows past `most` bytes. */
export function inflateUpTo(packed: Uint8Array, most: number): Uint8Array | undefined {
  const parts: Uint8Array[] = []
  let length = 0
  const stream = new Decompress((part) => {
    parts.push(part)
    length += part.length
  })
  try {
    for (let at = 0; at < packed.length && length <= most; at += STEP_BYTES)
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length)
  } catch {
    return undefined
  }
  return length <= most ? concatBytes(...parts) : undefined
}
