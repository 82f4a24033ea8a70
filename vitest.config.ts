import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': resolve(import.meta.dirname, 'src') } },
  test: { include: ['tests/unit/**/*.test.ts'], setupFiles: 'tests/support/seed.ts', testTimeout: 120_000 },
})
