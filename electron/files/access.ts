/** Decides which files the editor may name. */
export interface Access {
  /** The absolute path, or an `InputError` if the editor may not use it. */
  resolve(path: string): Promise<string>
  /** The same for a tileset or an image that one of the editor's maps names. The editor never gives this path. */
  resolveCompanion(path: string): Promise<string>
  /** Of the user's recent files, those that the editor may see and open. */
  admitRecent(paths: readonly string[]): Promise<string[]>
}
