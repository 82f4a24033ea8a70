import type { Plugin } from 'vite'

export function webKit(fromRoot: (path: string) => string): Plugin
