import { existsSync, readdirSync, readFileSync } from 'node:fs'
import react from '@vitejs/plugin-react'
import { build } from 'vite'
import { css } from './lib/css.mjs'

const ID = 'virtual:web-kit'

/** Each kind has two entries, so that an export can take only its kinds, and the worker only their rules. */
function kindEntries(fromRoot) {
  const folders = readdirSync(fromRoot('src/kinds')).filter((name) => existsSync(fromRoot(`src/kinds/${name}/kind.ts`)))
  return new Map(
    folders.flatMap((folder) => {
      const id = folder.replace(/-(.)/g, (_, letter) => letter.toUpperCase())
      return [
        [`rules-${id}`, `export { ${id} as kind } from '@/kinds/${folder}/kind'`],
        [`views-${id}`, `export { ${id}PlayViews as views } from '@/kinds/${folder}/view/views'`],
      ]
    }),
  )
}

/** Libraries that shared modules import for reading files and writing JSON Schemas. A game does neither. */
const UNUSED_LIBRARIES = /^(papaparse|jsonc-parser)$|^\.\.\/core\/(json-schema-processors|to-json-schema)\.js$/
/** The parts of a kind's record that only the editor and the command line call. */
const DESIGNERS_PARTS = /^import \{ (generator|suggest|makeUnique|examine|readBoards|readNon) \} from '\.\/.*'$/gm

/** Leaves out what play never reaches, but a bundler cannot know that of. */
const playOnly = {
  name: 'play-only',
  enforce: 'pre',
  resolveId(id) {
    if (id === 'markdown-it') throw new Error('A web build must carry parsed trees, and not the Markdown parser.')
    if (UNUSED_LIBRARIES.test(id)) return { id, external: true }
    return id === 'seedrandom' ? 'only-alea' : undefined
  },
  load: (id) => (id === 'only-alea' ? "import alea from 'seedrandom/lib/alea.js'; export default { alea }" : undefined),
  transform: (code, id) =>
    /\/kinds\/[^/]+\/kind\.ts$/.test(id) ? code.replace(DESIGNERS_PARTS, 'const $1 = undefined') : undefined,
}

/** The licence of each package that has code in a chunk, since a web build is passed on. */
function licencesOf(moduleIds) {
  const packages = new Map(
    moduleIds.flatMap((id) => {
      const [folder, name] = /^[^\0]*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/')) ?? []
      return folder ? [[name, folder]] : []
    }),
  )
  return [...packages].map(([name, folder]) => {
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))
    const terms = file
      ? readFileSync(`${folder}/${file}`, 'utf8')
      : JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).license
    return `${name}\n\n${terms.trim()}\n\n`
  })
}

async function buildKit(fromRoot) {
  const entries = kindEntries(fromRoot)
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    root: fromRoot('src/web'),
    resolve: { alias: { '@': fromRoot('src') } },
    define: { 'process.env.NODE_ENV': '"production"' },
    css,
    oxc: { jsx: { development: false } },
    plugins: [
      playOnly,
      react(),
      {
        name: 'kind-entries',
        resolveId: (id) => (entries.has(id) ? id : undefined),
        load: (id) => entries.get(id),
      },
      {
        // An export carries the messages that it needs, already parsed.
        name: 'no-catalogues',
        load: (id) => (/\/kinds\/[^/]+\/messages\.ts$/.test(id) ? 'export const catalogue = {}' : undefined),
      },
    ],
    build: {
      write: false,
      target: ['chrome114', 'safari16.4'],
      modulePreload: false,
      chunkSizeWarningLimit: 2500,
      rolldownOptions: {
        input: {
          loader: fromRoot('src/formats/web-loader.ts'),
          main: fromRoot('src/web/main.tsx'),
          worker: fromRoot('src/web/worker.ts'),
          ...Object.fromEntries([...entries.keys()].map((name) => [name, name])),
        },
        // Vite's helper for dynamic imports names it, but with nothing to preload never reads it.
        transform: { define: { 'import.meta': '{}' } },
        preserveEntrySignatures: 'strict',
        // An export carries the words that it needs, already filtered.
        external: (id, importer) => /^\.\/(english|offensive)$/.test(id) && /words[\\/]resource\.ts$/.test(importer),
        output: { format: 'cjs', dynamicImportInCjs: false, entryFileNames: '[name].js', chunkFileNames: '[hash].js' },
      },
    },
  })
  const files = new Map(output.map((file) => [file.fileName, file]))
  const modules = output
    .filter(({ type }) => type === 'chunk')
    .map(({ fileName, code, imports, dynamicImports, moduleIds, viteMetadata }) => {
      const css = [...viteMetadata.importedCss].map((name) => String(files.get(name).source)).join('')
      const needed = [...imports, ...dynamicImports].filter((name) => files.has(name))
      return [
        `./${fileName}`,
        { code, css, licences: licencesOf(moduleIds), imports: needed.map((name) => `./${name}`) },
      ]
    })
  return JSON.stringify(Object.fromEntries(modules))
}

let kit

/** Gives the editor and the command line the web player's code as text, for `src/formats/web.ts` to put together. */
export function webKit(fromRoot) {
  return {
    name: 'web-kit',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined
      kit ??= buildKit(fromRoot)
      return `export default JSON.parse(${JSON.stringify(await kit)})`
    },
  }
}
