import { expect, test } from 'vitest'
import { lint } from '../support/lint'

const check = (files) => lint('check-imports.mjs', files)
const importing = (...specifiers) => specifiers.map((specifier) => `import '${specifier}'\n`).join('')

test('imports that follow the layers pass', () => {
  const { status, stdout, stderr } = check({
    'src/editor/shell/features.ts': importing('../features/a', '../features/b'),
    'src/editor/features/a/index.ts': importing('./list/rows', '@/editor/document/view', '@/kinds/views', 'react'),
    'src/editor/features/a/list/rows.ts': importing('..', '../state'),
    'src/player/Player.tsx': importing('./clock', '@/kinds/rules', '@/ui/Modal'),
    'src/kinds/views.ts': importing('./tiles/view', 'react'),
    'src/kinds/tiles/view/Board.tsx': importing('../rules', '@/kinds/view-contract', '@/ui/Modal', 'react'),
    'src/kinds/shared/physics/view/Film.tsx': importing('../world', 'react'),
    'src/kinds/rope/rules.ts': importing('../shared/physics/world'),
    'electron/cli/index.ts': importing('../files/write', '@/formats/import'),
    'electron/main/index.ts': importing('electron'),
  })
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(stdout).toContain('Checked 23 imports in 12 files')
})

test('an import between features fails, however it is written', () => {
  const forms = {
    alias: "import { b } from '@/editor/features/b/state'",
    relative: "import { b } from '../b/state'",
    index: "import { b } from '../b'",
    type: "import type { B } from '../b/state'",
    again: "export { b } from '../b/state'",
    all: "export * from '../b/state'",
    lazy: "// Ünïcödé … comes first\nconst b = () => import('../b/state')",
    style: "import '../b/b.css'",
  }
  const { status, stderr } = check(
    Object.fromEntries(Object.entries(forms).map(([name, text]) => [`src/editor/features/a/${name}.ts`, text])),
  )
  expect(status).toBe(1)
  for (const name of Object.keys(forms)) expect(stderr).toMatch(new RegExp(`a/${name}.ts imports .* Features never`))
})

test('a cycle between folders fails, though no files form one', () => {
  const { status, stderr } = check({
    'src/editor/commands/registry.ts': importing('../features/a/commands'),
    'src/editor/features/b/Pane.tsx': importing('@/editor/widgets/Button'),
    'src/editor/widgets/Menu.tsx': importing('../commands/command'),
  })
  expect(status).toBe(1)
  expect(stderr.trim().split(/\n\s*/).sort()).toEqual([
    'A cycle in src/editor/:',
    'src/editor/commands/registry.ts imports ../features/a/commands',
    'src/editor/features/b/Pane.tsx imports @/editor/widgets/Button',
    'src/editor/widgets/Menu.tsx imports ../commands/command',
  ])
})

test('each layering rule fails where it applies', () => {
  const layers = (...names) => names.map((name) => `@/${name}/x`)
  const react = ['react', 'react-dom/client', 'zustand', '@dnd-kit/core', 'lucide-react', 'radix-ui', '@/ui/Modal']
  const headless = [...react, '@/kinds/views', './view/Board', './editing/tools', 'electron']
  const forbidden = {
    'src/core/a.ts': [...layers('editor', 'player', 'formats', 'kinds', 'host'), '../host/client', ...headless],
    'src/ui/a.ts': [...layers('editor', 'player', 'formats', 'kinds', 'host'), 'electron'],
    'src/host/a.ts': [...layers('editor', 'player', 'formats', 'kinds'), ...headless],
    'src/kinds/fit/a.ts': [
      ...layers('editor', 'player', 'formats', 'host'),
      '../tiles/x',
      '@/kinds/fit/x',
      ...headless,
    ],
    'src/kinds/fit/view/a.ts': [...layers('editor', 'player', 'formats', 'host'), '../../tiles/x', '@/kinds/tiles/x'],
    'src/kinds/fit/view/b.ts': ['../editing/editing.module.css', '@/ui/stage/Shelf', '@/ui/device/editing/Bench'],
    'src/kinds/shared/physics/a.ts': ['../../launch/board', ...headless],
    'src/kinds/shared/physics/view/a.ts': ['../editing/Marks', '@/ui/stage/Shelf'],
    'src/formats/a.ts': [...layers('editor', 'player', 'host', 'kinds/fit'), ...headless],
    'src/player/a.ts': [...layers('editor', 'formats', 'host', 'kinds/fit'), 'electron'],
    'src/editor/a.ts': ['@/kinds/fit/x', 'electron', '../../electron/files/write', '../../electron/main/window'],
    'electron/cli/a.ts': [...layers('editor', 'player', 'kinds/fit'), ...headless],
  }
  const { status, stderr } = check(
    Object.fromEntries(Object.entries(forbidden).map(([file, specifiers]) => [file, importing(...specifiers)])),
  )
  expect(status).toBe(1)
  for (const [file, specifiers] of Object.entries(forbidden))
    for (const specifier of specifiers) expect(stderr).toContain(`${file} imports ${specifier}. `)
})

test('a file that cannot be parsed fails', () => {
  const { status, stderr } = check({ 'src/core/a.ts': 'import {' })
  expect(status).toBe(1)
  expect(stderr).toContain('src/core/a.ts cannot be parsed')
})
