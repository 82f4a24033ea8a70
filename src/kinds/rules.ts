import type { Kind, Kinds } from '@/core/kind'
import { blocks } from './blocks/kind'

/** The kind of a project's first level. */
export const firstKind: Kind = blocks

const registered: readonly Kind[] = [blocks]

/** The registry of rules. It loads no React, so the CLI and the workers can use it. */
export const kinds: Kinds = new Map(registered.map((kind) => [kind.id, kind]))
