// Fails on an import that breaks the layering, or on a cycle between folders. Run it from the project's root.
import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { parseSync } from 'vite'

const HEADLESS_HOSTS = 'electron/(files|serve|cli)'
const KIND_RULES = 'src/kinds/(?!view[\\w-]*\\.ts|(shared/)?[^/]+/(view|editing)/)'
const ONE_WAY = 'Imports point one way: editor, player, formats, kinds, core.'

/**
 * Forbidden imports, as patterns for the start of a path. `to` is matched against the imported file's path from the
 * root, or the package's name, and `written` against the import as it is typed. `\1` is the first group of `from`.
 */
const RULES = [
  { from: 'src/(core|ui)/', to: 'src/(editor|player|workers|formats|kinds|host)/', why: ONE_WAY },
  { from: 'src/host/', to: 'src/(editor|player|formats|kinds)/', why: ONE_WAY },
  { from: 'src/(kinds|workers|player)/', to: 'src/(?!\\1/)(editor|player|formats|host)/', why: ONE_WAY },
  { from: 'src/formats/', to: 'src/(editor|player|host)/', why: ONE_WAY },
  { from: `${HEADLESS_HOSTS}/`, to: 'src/(editor|player)/', why: ONE_WAY },
  {
    from: `src/(core|formats|host|workers)/|${KIND_RULES}|${HEADLESS_HOSTS}/`,
    to: '(react|react-dom|zustand|@dnd-kit|lucide-react|radix-ui|src/ui|src/kinds/views|.*/view|.*/editing)/',
    why: 'This code runs without React, in the command line and the workers.',
  },
  {
    from: 'src/(kinds/(?:shared/)?[^/]+/view|player|web)/',
    to: '(.*/editing|src/ui/stage)/',
    why: "A web build would then carry the editor's code and styles.",
  },
  { from: 'src/', to: 'electron/', why: 'Code in src reaches Electron and Node through the host contract.' },
  { from: `${HEADLESS_HOSTS}/`, to: 'electron/((?!.)|main/|preload/)', why: 'This code runs without Electron.' },
  {
    from: 'src/(?!kinds/|web/|editor/features/rules/)|electron/',
    to: 'src/kinds/[^/]+/.',
    why: 'Reach a kind through the registries.',
  },
  {
    from: 'src/editor/features/rules/',
    to: 'src/kinds/(?!grid/)[^/]+/.',
    why: 'The Rules workspace belongs to the grid kind, and knows no other.',
  },
  { from: 'src/kinds/', written: '@/kinds/[^/]+/', why: 'Inside src/kinds, import a kind by a relative path.' },
  {
    from: '(src/kinds/[^/]+/)',
    written: '\\.',
    to: '(?!\\1|src/kinds/shared/)',
    why: 'Kinds never import each other. Move what relatives have in common to src/kinds/shared.',
  },
  {
    from: '(src/editor/features/[^/]+/)',
    to: '(?!\\1)src/editor/features/',
    why: 'Features never import each other. Move what they share out of them, or use a field of the Feature record.',
  },
]

/** The folders and files directly in each of these must not import each other in a circle. */
const WITHOUT_CYCLES = ['src/', 'src/editor/', 'electron/']

function importsOf(file) {
  const source = readFileSync(file, 'utf8')
  const { module, errors } = parseSync(file, source)
  if (errors.length > 0) throw new Error(`${file} cannot be parsed: ${errors[0].message}`)
  const specifiers = [
    ...[...module.staticImports, ...module.staticExports.flatMap(({ entries }) => entries)].flatMap(
      ({ moduleRequest }) => moduleRequest?.value ?? [],
    ),
    ...module.dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ]
  return [...new Set(specifiers)].map((written) => {
    const path = written.startsWith('.') ? posix.join(posix.dirname(file), written) : written.replace(/^@\//, 'src/')
    // The slash lets one pattern match a folder, its index file and a package alike.
    return { file, written, target: `${path.replace(/\.tsx?$/, '')}/` }
  })
}

// One pattern for each rule, over three lines, so that `to` can refer to a group in `from`.
const patterns = RULES.map(({ from, to = '', written = '', why }) => ({
  pattern: new RegExp(`^(?:${from}).*\n(?:${to}).*\n(?:${written})`),
  why,
}))

function brokenRules({ file, written, target }) {
  return patterns
    .filter(({ pattern }) => pattern.test(`${file}\n${target}\n${written}`))
    .map(({ why }) => `${file} imports ${written}. ${why}`)
}

/** Describes each cycle by the imports that make it. */
function cyclesIn(parent, imports) {
  const childOf = (path) => path.startsWith(parent) && path.slice(parent.length).split(/\/|\.tsx?$/)[0]
  const edges = new Map()
  for (const { file, written, target } of imports) {
    const [from, to] = [childOf(file), childOf(target)]
    if (from && to && from !== to) edges.set(from, { ...edges.get(from), [to]: `${file} imports ${written}` })
  }
  const [cycles, done] = [[], new Set()]
  const visit = (child, trail) => {
    const start = trail.findIndex(({ from }) => from === child)
    if (start >= 0) cycles.push([`A cycle in ${parent}:`, ...trail.slice(start).map(({ by }) => by)].join('\n  '))
    if (done.has(child)) return
    done.add(child)
    for (const [to, by] of Object.entries(edges.get(child) ?? {})) visit(to, [...trail, { from: child, by }])
  }
  for (const child of edges.keys()) visit(child, [])
  return cycles
}

const files = ['src', 'electron']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll('\\', '/')}`))
  .filter((file) => /\.tsx?$/.test(file))
const imports = files.flatMap(importsOf)
const faults = [...imports.flatMap(brokenRules), ...WITHOUT_CYCLES.flatMap((parent) => cyclesIn(parent, imports))]
for (const fault of faults) console.error(fault)
console.log(`Checked ${imports.length} imports in ${files.length} files.`)
process.exitCode = faults.length > 0 ? 1 : 0
