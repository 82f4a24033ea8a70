// Tags and flags are Unreal gameplay tags: parts joined by dots, with case ignored.

/** Equal for two spellings of one tag. */
export function tagKey(tag: string): string {
  return tag.toLowerCase()
}

/** Why Unreal would refuse the tag. */
export function tagError(tag: string): string | undefined {
  if (tag === '') return 'A tag cannot be empty.'
  if (/["',]/.test(tag)) return 'A tag cannot hold quotes or commas.'
  if (/[\t\n\r]/.test(tag)) return 'A tag cannot hold tabs or line breaks.'
  if (/^[. ]|[. ]$/.test(tag)) return 'A tag cannot start or end with a dot or a space.'
  return tag.includes('..') ? 'A tag needs a name between two dots.' : undefined
}
