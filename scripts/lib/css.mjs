/**
 * The prefix of a CSS module's classes: its name, after its kind's or its family's.
 * @param {string} file
 */
export function scopeOf(file) {
  const [, kind] = /src.kinds.(?:shared.)?([\w-]+)/.exec(file) ?? []
  const [, name] = /([\w-]+)\.module\.css/.exec(file) ?? []
  return [...new Set([kind ?? name, name])].join('-')
}

/** Vite's CSS options. Class names have no hash, so that they can be read in the inspector and named in tests. */
export const css = { modules: { generateScopedName: (name, file) => `${scopeOf(file)}_${name}` } }
