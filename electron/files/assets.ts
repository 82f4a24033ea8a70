import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { CONTENT_POLICY } from '@/host/content-policy'
import { isWithin } from './paths'

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

export interface Asset {
  readonly body: Buffer
  readonly headers: Record<string, string>
}

/** A file of the built editor, as both hosts serve it. */
export async function readAsset(folder: string, urlPath: string): Promise<Asset | undefined> {
  const path = join(folder, urlPath === '/' ? 'index.html' : urlPath)
  const type = TYPES[extname(path)]
  const body = type && isWithin(folder, path) ? await readFile(path).catch(() => undefined) : undefined
  if (!body || !type) return undefined
  const headers = {
    'content-type': type,
    'content-security-policy': CONTENT_POLICY,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
  }
  return { body, headers }
}
