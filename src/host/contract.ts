import { z } from 'zod'
import { PROJECT_EXTENSION } from '@/core/project/schema'
import { exportCalls } from './export-contract'
import { nothing, path, slug } from './fields'
import { pictureCalls, printCalls } from './paper-contract'
import { playCalls } from './play-contract'
import { preferencesSchema } from './preferences'

// Everything that the editor can ask of Node, declared once. Both transports check requests against it.

const menuItemSchema = z.object({
  id: z.string(),
  label: z.string(),
  /** In Electron's notation. */
  shortcut: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
  /** Items that share this go into a submenu of that name. */
  submenu: z.string().optional(),
})
const menuSchema = z.object({ label: z.string(), groups: z.array(z.array(menuItemSchema)) })
export type MenuItem = z.output<typeof menuItemSchema>
export type Menu = z.output<typeof menuSchema>

const textActionSchema = z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'delete', 'selectAll'])
export type TextAction = z.output<typeof textActionSchema>

const recentFiles = z.array(path)

const backupSchema = z.object({
  id: z.string().regex(/^[\w-]+\.puzzles$/),
  time: z.number(),
  /** The start of the revision. */
  revision: z.string(),
  bytes: z.number(),
  isLasting: z.boolean(),
})
export type Backup = z.output<typeof backupSchema>

export const recoverySchema = z.object({
  name: z.string(),
  gameId: z.string(),
  /** What a project with no file was made from. */
  origin: z.string().optional(),
  /** The file that the base came from. */
  file: z.object({ path, revision: z.string() }).optional(),
  delta: z.object({
    text: z.string(),
    runs: z.array(z.array(z.tuple([z.int(), z.int()]).readonly()).readonly()).readonly(),
    images: z.array(z.int()).readonly().optional(),
    releases: z.array(z.int()).readonly().optional(),
  }),
})
export type Recovery = z.output<typeof recoverySchema>

const waitingRecoverySchema = z.object({
  session: slug,
  name: z.string(),
  path: path.optional(),
  time: z.number(),
  /** Written by an earlier page of this same window or server. */
  isOwn: z.boolean(),
  /** None of its edits can be read. */
  isDamaged: z.boolean(),
})
export type WaitingRecovery = z.output<typeof waitingRecoverySchema>

const gameFileSchema = z.object({ name: z.string(), text: z.string(), revision: z.string() })
export type GameFile = z.output<typeof gameFileSchema>

export const CACHE_PART_BYTES = 2 ** 19
const cachePart = z.object({ name: z.string().regex(/^\w[\w.-]{0,63}$/), part: z.int().min(0).max(255) })
const cacheContent = z.object({ size: z.int(), base64: z.string().max(2 * CACHE_PART_BYTES) })
const verdictKey = z.string().regex(/^[\w-]{1,128}$/)
const verdicts = z.record(verdictKey, z.string())

/** Served by both hosts. */
export const fileCalls = {
  /** `host` is the same for every page that this window or server shows, and for no other. */
  start: {
    input: nothing,
    output: z.object({ preferences: preferencesSchema, recentFiles, open: path.optional(), host: z.string() }),
  },
  setPreferences: { input: preferencesSchema, output: nothing },
  /** The revision identifies the bytes that were read. */
  readFile: { input: z.object({ path }), output: z.object({ path, text: z.string(), revision: z.string() }) },
  /** For an import, which the editor decodes. `encoding` is the one that the command line named for it. */
  readFileBytes: {
    input: z.object({ path }),
    output: z.object({ path, base64: z.string(), revision: z.string(), encoding: z.string().optional() }),
  },
  /** The tilesets and images that a map names. The host reads their names from the map, so the editor gives none. */
  readCompanions: {
    input: z.object({ path }),
    output: z.object({
      folder: z.string().optional(),
      files: z.array(z.object({ path: z.string(), base64: z.string().optional(), fault: z.string().optional() })),
    }),
  },
  /** Unless told to overwrite, it writes only where there is no file, or the file is still at `revision`. */
  saveFile: {
    input: z.object({
      path,
      /** In a list, a number stands for one of the base64 payloads of the file at `revision`, which may lack it. */
      text: z.union([z.string(), z.array(z.union([z.string(), z.int().min(0)]))]),
      revision: z.string().optional(),
      overwrite: z.boolean(),
      /** A lasting backup must be made before the save, and an ordinary one is made if it can be. */
      backup: z.enum(['ordinary', 'lasting']).optional(),
    }),
    output: z.union([z.object({ path, revision: z.string() }), z.enum(['conflict', 'no-payloads'])]),
  },
  /** Empty if there is no file. */
  readRevision: { input: z.object({ path }), output: z.string() },
  /** Changes whenever the file does. Empty if there is none. */
  stampFile: { input: z.object({ path }), output: z.string() },
  listBackups: { input: z.object({ path }), output: z.array(backupSchema) },
  readBackup: { input: z.object({ path, id: backupSchema.shape.id }), output: z.string() },
  /** Takes the file as the base of the next recovery copy if it is still at `revision`, so that it need not be sent. */
  adoptBase: { input: z.object({ session: slug, path, revision: z.string() }), output: z.boolean() },
  /** Each page has a session of its own. `base` is the text that the delta starts from, when that has changed. */
  writeRecovery: {
    input: z.object({ session: slug, recovery: recoverySchema, base: z.string().optional() }),
    output: nothing,
  },
  clearRecovery: { input: z.object({ session: slug }), output: nothing },
  listRecoveries: { input: nothing, output: z.array(waitingRecoverySchema) },
  /** With no `base`, only the delta's text is of use. */
  readRecovery: { input: z.object({ session: slug }), output: recoverySchema.extend({ base: z.string().optional() }) },
  /** Fingerprints of this user's edits to a game, by which they know their side of a conflict. */
  readAuthorship: { input: z.object({ gameId: z.string() }), output: z.array(z.string()) },
  changeAuthorship: {
    input: z.object({ gameId: z.string(), add: z.array(slug), remove: z.array(slug) }),
    output: nothing,
  },
  /** Names the open project's file, if it has one, which puts it first among the recent files. */
  setOpenFile: { input: z.object({ path: path.optional() }), output: recentFiles },
  /** A game's profiles and imported results, which are kept with the user's data. */
  readGameFiles: { input: z.object({ game: slug }), output: z.array(gameFileSchema) },
  /** With no text, it removes the file. With a revision, it replaces only a file that is still at that one. */
  writeGameFile: {
    input: z.object({ game: slug, name: slug, text: z.string().optional(), revision: z.string().optional() }),
    output: z.union([z.object({ revision: z.string() }), z.literal('conflict')]),
  },
  ...exportCalls,
  ...playCalls,
  ...pictureCalls,
  readCache: { input: cachePart, output: cacheContent.optional() },
  /** The parts go in order, and the last writes the file. */
  writeCache: { input: cachePart.extend(cacheContent.shape), output: nothing },
  readVerdicts: { input: z.object({ keys: z.array(verdictKey) }), output: verdicts },
  writeVerdicts: { input: z.object({ proofs: verdicts }), output: nothing },
  forgetRecentFiles: { input: nothing, output: recentFiles },
}

export const desktopCalls = {
  chooseFiles: {
    input: z.object({ purpose: z.enum(['open', 'import', 'template', 'program']) }),
    output: z.array(path),
  },
  chooseFolder: { input: z.object({ suggested: path.optional() }), output: path.optional() },
  /** `overwrite` is true when the system's dialog has already asked about replacing that file. */
  chooseSaveTarget: {
    input: z.object({
      suggested: path,
      extension: z.enum([PROJECT_EXTENSION, 'json', 'csv', 'html', 'po', 'liquid', 'pdf', 'png', 'svg']),
    }),
    output: z.object({ path, overwrite: z.boolean() }).optional(),
  },
  ...printCalls,
  setMenus: { input: z.array(menuSchema), output: nothing },
  setStatus: { input: z.object({ isOpen: z.boolean(), isModified: z.boolean() }), output: nothing },
  /** The answer to a `close-requested` event: true once no edit would be lost. */
  answerClose: { input: z.boolean(), output: nothing },
  newWindow: { input: nothing, output: nothing },
  /** Brings up the other window that has this project open, if there is one. */
  showIfOpenElsewhere: { input: z.object({ path }), output: z.boolean() },
  editText: { input: textActionSchema, output: nothing },
  readClipboard: { input: nothing, output: z.string() },
  writeClipboard: { input: z.string(), output: nothing },
}

export const browserCalls = {
  listFolder: {
    input: z.object({ path: path.optional() }),
    output: z.object({
      path,
      parent: path.optional(),
      entries: z.array(z.object({ name: z.string(), path, isFolder: z.boolean() })),
    }),
  },
}

export type SaveExtension = z.output<typeof desktopCalls.chooseSaveTarget.input>['extension']

export type DesktopEvent =
  | { readonly type: 'command'; readonly id: string }
  | { readonly type: 'open-file'; readonly path: string }
  | { readonly type: 'close-requested' }

export type Calls = Readonly<Record<string, { readonly input: z.ZodType; readonly output: z.ZodType }>>

export type Service<Declared extends Calls> = {
  readonly [Name in keyof Declared]: (
    ...input: undefined extends z.output<Declared[Name]['input']> ? [] : [z.output<Declared[Name]['input']>]
  ) => Promise<Declared[Name]['output'] extends z.ZodUndefined ? void : z.output<Declared[Name]['output']>>
}

export type FileService = Service<typeof fileCalls>
export type DesktopService = Service<typeof desktopCalls>
export type BrowserService = Service<typeof browserCalls>

export type Reply = { readonly value: unknown } | { readonly error: string }

/** What the preload script gives the page. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Reply>
  listen(listener: (event: DesktopEvent) => void): () => void
}
