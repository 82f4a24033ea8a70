import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { realpath } from 'node:fs/promises'
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename } from 'node:path'
import { json } from 'node:stream/consumers'
import { z } from 'zod'
import { MAX_FILE_BYTES } from '@/core/text/decode'
import { browserCalls, fileCalls } from '@/host/contract'
import { type Dispatch, dispatcherFor } from '@/host/dispatch'
import { readAsset } from '../files/assets'
import { diskFault } from '../files/disk-fault'
import { createFileService } from '../files/service'
import type { UserDataFile } from '../files/user-data'
import { confineTo } from './folder'
import { OpenPages } from './open-pages'

/** A project's text grows when it is escaped into a request. */
const MAX_BODY_BYTES = MAX_FILE_BYTES * 2

const requestSchema = z.object({ name: z.string(), input: z.unknown().optional() })

export interface ServeOptions {
  /** The built editor. */
  readonly assets: string
  readonly folder: string
  readonly file?: string
  readonly userData: UserDataFile
  /** Without this, whoever has the address can use the folder and nothing more. */
  readonly mayRunPrograms?: boolean
}

interface Answer {
  readonly status: number
  readonly body: string | Buffer
  readonly headers?: OutgoingHttpHeaders
}

/** Serves the editor to this machine alone. The address holds a random token, without which nothing is answered. */
export async function serve(options: ServeOptions): Promise<{ url: string; folder: string; close(): void }> {
  const folder = await realpath(options.folder).catch((error) =>
    Promise.reject(diskFault(options.folder, 'read', error)),
  )
  const access = confineTo(folder)
  const approve = options.mayRunPrograms ? async () => true : undefined
  const [files, pages] = [createFileService(access, options.userData, options.file, approve), new OpenPages()]
  const dispatch = dispatcherFor(
    { ...fileCalls, ...browserCalls },
    {
      ...files,
      listFolder: access.listFolder,
      listRecoveries: async () => (await files.listRecoveries()).filter(({ session }) => !pages.has(session)),
    },
  )
  const prefix = `/${randomBytes(24).toString('base64url')}`

  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  /** The path after the token, or a refusal. */
  const admit = (request: IncomingMessage): string | Answer => {
    // A foreign Host is a DNS rebinding; a foreign Origin is another site's script.
    const { origin = `http://${host}` } = request.headers
    if (request.headers.host !== host || origin !== `http://${host}`) return { status: 403, body: 'Forbidden.' }
    const { pathname } = new URL(request.url ?? '/', origin)
    if (!hasPrefix(pathname, `${prefix}/`))
      return { status: 401, body: 'Open the whole address that Puzzlewright printed.' }
    return pathname.slice(prefix.length)
  }
  const answer = async (request: IncomingMessage): Promise<Answer> => {
    const path = admit(request)
    if (typeof path !== 'string') return path
    if (request.method === 'POST' && path === '/call') return answerCall(request, dispatch)
    const asset = request.method === 'GET' ? await readAsset(options.assets, path) : undefined
    return asset ? { status: 200, ...asset } : { status: 404, body: 'Not found.' }
  }
  server.on('request', async (request, response) => {
    const { status, body, headers } = await answer(request).catch((): Answer => ({ status: 400, body: 'Bad request.' }))
    response
      .writeHead(status, headers ?? { 'content-type': 'text/plain; charset=utf-8', connection: 'close' })
      .end(body)
  })
  server.on('upgrade', (request, socket) => {
    try {
      const path = admit(request)
      if (typeof path === 'string' && path.startsWith('/pages/')) return pages.add(basename(path), request, socket)
    } catch {
      // An address that cannot be parsed is refused like any other.
    }
    socket.destroy()
  })
  const close = (): void => {
    pages.close()
    server.close().closeAllConnections()
  }
  return { url: `http://${host}${prefix}/`, folder, close }
}

async function answerCall(request: IncomingMessage, dispatch: Dispatch): Promise<Answer> {
  const length = Number(request.headers['content-length'])
  if (!(length <= MAX_BODY_BYTES)) return { status: 413, body: 'The request is too large.' }
  const { name, input } = requestSchema.parse(await json(request))
  return {
    status: 200,
    body: JSON.stringify(await dispatch(name, input)),
    headers: { 'content-type': 'application/json' },
  }
}

function hasPrefix(path: string, prefix: string): boolean {
  const [given, wanted] = [Buffer.from(path.slice(0, prefix.length)), Buffer.from(prefix)]
  return given.length === wanted.length && timingSafeEqual(given, wanted)
}
