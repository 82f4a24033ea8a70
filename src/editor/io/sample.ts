import { readProject } from '@/core/project/file'
import type { Project } from '@/core/project/schema'

/** It is large, so it is fetched when it is wanted. */
export async function loadSample(): Promise<Project> {
  const { default: text } = await import('../../../resources/sample.puzzles?raw')
  return readProject(text)
}
