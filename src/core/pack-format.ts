import type { Kinds, NamedBoard } from './kind'
import type { Level, Project } from './project/schema'
import type { ResourceLists } from './resources/registry'

/** Another program's form of file, which holds a pack of one kind's levels. */
export interface PackFormat {
  readonly kind: string
  /** What `read` takes, for the message about a file that nothing reads. */
  readonly describes: string
  /** Its text is bare boards, which `--kind` may give to another kind, and which join other such files in one pack. */
  readonly isList: boolean
  /** `isExpected` says that the user has named the kind, so that less evidence will do. */
  recognises(text: string, isExpected: boolean): boolean
  /** Fetches large code that `read` needs. */
  load?(): Promise<void>
  /** Every line is used, is plainly not data, or is named in a note. `name` is for a file that gives no title. */
  read(text: string, name: string): PackFile
}

export interface PackFile {
  readonly name: string
  readonly levels: readonly FileLevel[]
  readonly resources?: Partial<ResourceLists>
  readonly notes: readonly string[]
}

export interface FileLevel<Board = unknown> extends NamedBoard<Board> {
  readonly prompt?: string
  /** They become text properties of the level. */
  readonly properties?: Readonly<Record<string, string>>
}

/** Writes one kind's levels as another program's files. */
export interface PackWriter {
  readonly kind: string
  /** The program's name, and a sentence on what is written, for the export dialog. */
  readonly label: string
  readonly about: string
  /** The levels are of its kind, and have their resources. Each call of `namer` gives names that differ from each other. */
  write(levels: readonly Level[], project: Project, namer: () => (id: string) => string): WrittenPacks
}

export interface WrittenFile {
  readonly path: string
  /** Under `images/`, it is the file's bytes in base64. */
  readonly text: string
}

export interface WrittenPacks {
  readonly files: readonly WrittenFile[]
  /** Each reason completes the sentence "Left out, as …". */
  readonly leftOut: ReadonlyMap<Level, string>
  readonly notes: readonly string[]
}

/** A file that a map names, such as its tileset. If it could not be read, there is a `fault` in place of its bytes. */
export interface Companion {
  /** From the map's folder. */
  readonly path: string
  readonly base64?: string
  readonly fault?: string
}

export interface Companions {
  /** The map's, which is not known for one that was dropped. */
  readonly folder?: string
  readonly files: Companion[]
}

export interface MapSource {
  readonly path: string
  readonly text: string
  readonly companions?: Companions
}

export interface MapImport {
  readonly project: Project
  readonly updated: readonly Level[]
  readonly summary: readonly string[]
  readonly notes: readonly string[]
}

/** Another program's form of file that holds one level and needs other files, and may be of a level that is here. */
export interface MapFormat {
  readonly describes: string
  /** It knows the files that its maps name too, since people choose them together. */
  recognises(text: string): boolean
  /** `read` is given paths from the map's folder. For an image, `namedBy` is its tileset's, or empty for the map. */
  gatherCompanions(text: string, read: (path: string, namedBy?: string) => Promise<Uint8Array>): Promise<Companion[]>
  importMaps(into: Project, sources: readonly MapSource[], kinds: Kinds): MapImport
}
