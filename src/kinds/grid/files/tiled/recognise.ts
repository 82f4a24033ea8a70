const xmlRootOf = (text: string): string | undefined =>
  /^\s*</.test(text) ? /<([a-z]+)[\s>]/.exec(text.slice(0, 4096).replace(/<!--.*?-->/gs, ''))?.[1] : undefined

const hasKey = (text: string, key: string): boolean => new RegExp(`"${key}"\\s*:`).test(text)

/** Tiled sorts its keys, so a file that is cut short has lost its `type`. */
export function tiledFormOf(text: string): 'map' | 'tileset' | undefined {
  const root = xmlRootOf(text)
  if (root === 'map' || root === 'tileset') return root
  if (!/^\s*\{/.test(text) || hasKey(text, 'packs')) return undefined
  if (hasKey(text, 'layers') && ['tilewidth', 'infinite'].some((key) => hasKey(text, key))) return 'map'
  return ['tilecount', 'tilewidth'].every((key) => hasKey(text, key)) ? 'tileset' : undefined
}
