import { createHash } from 'node:crypto'
import { access, constants, readFile, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { decodeText, refuseOversized } from '@/core/text/decode'
import { InputError, inFile, messageOf } from '@/core/text/input-error'

/** Long enough to outlast a virus scanner's lock, and short enough that a real fault shows soon. */
const RETRY_MILLISECONDS = 1500

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the disk does not take a file this large',
  EBUSY: 'another program has it locked',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go round in a circle',
}

export interface TextFile {
  readonly path: string
  readonly text: string
  readonly revision: string
}

export interface SaveRequest {
  readonly path: string
  readonly text: string
  readonly revision?: string
  readonly overwrite?: boolean
}

export async function readText(path: string): Promise<TextFile> {
  const file = await readTextIfPresent(path)
  if (!file) throw diskFault(path, 'read', { code: 'ENOENT' })
  return file
}

export async function readTextIfPresent(path: string): Promise<TextFile | undefined> {
  const bytes = await readBytes(path, 'read')
  return bytes && { path, text: inFile(path, () => decodeText(bytes)), revision: revisionOf(bytes) }
}

/** Leaves the old file or the new one, never a mixture, and never replaces a file that the caller has not seen. */
export async function saveText(request: SaveRequest): Promise<{ path: string; revision: string } | 'conflict'> {
  const { path, text } = request
  const bytes = Buffer.from(text)
  inFile(path, () => refuseOversized(bytes.length))
  const current = await readBytes(path, 'saved')
  if (current && !request.overwrite) {
    const revision = revisionOf(current)
    if (revision !== request.revision) return 'conflict'
    // The same text may lie there with other line endings or in UTF-16, and should stay so.
    if (decodeText(current) === text) return { path, revision }
  }
  await requireWritable(path)
  try {
    // As a stream: given a string, the library makes one write and misses that a filling disk took only part of it.
    await writeFile(path, Readable.from([bytes]), { timeout: RETRY_MILLISECONDS })
  } catch (error) {
    throw diskFault(path, 'saved', error)
  }
  return { path, revision: revisionOf(bytes) }
}

/** A rename would replace a read-only file, which version control uses to mean "not checked out". */
export async function requireWritable(path: string): Promise<void> {
  try {
    await access(path, constants.W_OK)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw diskFault(path, 'saved', error)
    await requireWritable(dirname(path))
  }
}

/** Nothing if there is no file. */
export async function revisionAt(path: string): Promise<string | undefined> {
  const bytes = await readBytes(path, 'saved')
  return bytes && revisionOf(bytes)
}

async function readBytes(path: string, purpose: 'read' | 'saved'): Promise<Buffer | undefined> {
  try {
    const { size } = await stat(path)
    refuseOversized(size)
    return await readFile(path)
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw diskFault(path, purpose, error)
  }
}

export function revisionOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex')
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? ''
}

export function diskFault(file: string, purpose: 'read' | 'saved' | 'removed', error: unknown): InputError {
  if (error instanceof InputError) return new InputError(error.reason, { file })
  return new InputError(`It cannot be ${purpose}, because ${CAUSES[codeOf(error)] ?? messageOf(error)}.`, { file })
}
