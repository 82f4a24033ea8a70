import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { access, constants, lstat, readdir, readFile, stat, unlink } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { decodeText, refuseOversized } from '@/core/text/decode'
import { InputError, inFile, messageOf } from '@/core/text/input-error'
import { resolveLinks } from './paths'

/** Long enough to outlast a virus scanner's lock, and short enough that a real fault shows soon. */
const RETRY_MILLISECONDS = 1500

const ABANDONED_MILLISECONDS = 60_000

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission, or it is read-only',
  EPERM: 'it is read-only, or another program has it locked',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EIO: 'the disk reported a fault',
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

export type Saved = { path: string; revision: string } | 'conflict'

const turns = new Map<string, Promise<unknown>>()

/** Leaves the old file or the new one, never a mixture, and never replaces a file that the caller has not seen. */
export async function saveText(request: SaveRequest): Promise<Saved> {
  // In the order asked, and each against what the one before it left.
  const save = (turns.get(request.path) ?? Promise.resolve()).then(() => replace(request))
  const turn = save.catch(() => undefined)
  turns.set(request.path, turn)
  return save.finally(() => turns.get(request.path) === turn && turns.delete(request.path))
}

async function replace({ path, text, revision: expected, overwrite }: SaveRequest): Promise<Saved> {
  const bytes = Buffer.from(text)
  inFile(path, () => refuseOversized(bytes.length))
  const stamp = stampOf(path)
  const current = await readBytes(path, 'saved')
  if (current && !overwrite) {
    const revision = revisionOf(current)
    if (revision !== expected) return 'conflict'
    // The same text may lie there with other line endings or in UTF-16, and should stay so.
    if (decodeText(current) === text) return { path, revision }
  }
  await requireWritable(path)
  let isOvertaken = false
  try {
    // The library would replace a link that it could not follow, and make a private file public if it could not read its mode.
    const real = await resolveLinks(resolve(path))
    const old = current && (await lstat(real))
    if (old?.isSymbolicLink()) throw new InputError('It cannot be saved, because its link could not be followed.')
    // As a stream: given a string, the library makes one write and misses that a filling disk took only part of it.
    const content = Readable.from([bytes])
    const tmpCreated = (): void => {
      // A last look, since hashing a large file takes long enough for another program to write it.
      isOvertaken = !overwrite && stampOf(path) !== stamp
      if (isOvertaken) throw new Error('Overtaken.')
    }
    await writeFile(real, content, { timeout: RETRY_MILLISECONDS, mode: old?.mode, tmpCreated })
    await sweep(real)
  } catch (error) {
    if (isOvertaken) return 'conflict'
    throw diskFault(path, 'saved', error)
  }
  return { path, revision: revisionOf(bytes) }
}

/** Removes the temporary files of saves that were killed. */
async function sweep(path: string): Promise<void> {
  const [folder, lead] = [dirname(path), `${basename(path)}.tmp-`]
  for (const name of await readdir(folder).catch(() => [])) {
    if (!name.startsWith(lead) || !/^\d{10}[\da-f]{6}$/.test(name.slice(lead.length))) continue
    const written = await lstat(join(folder, name)).catch(() => undefined)
    if (written && Date.now() - written.mtimeMs > ABANDONED_MILLISECONDS)
      await unlink(join(folder, name)).catch(() => undefined)
  }
}

/** Changes whenever the file does, and is cheap. Empty if there is no file. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path)
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? '' : codeOf(error)
  }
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

export async function readBytes(path: string, purpose: 'read' | 'saved'): Promise<Buffer | undefined> {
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
