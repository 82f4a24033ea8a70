import { type Profile, profileSchema } from '@/core/campaign/profile'
import { hashText } from '@/core/hash'
import { files } from '@/host/client'
import { useDocument } from '../state/document'

const PROFILE = 'profile-'

let lastWrite: Promise<void> = Promise.resolve()

export interface StoredFile {
  readonly name: string
  readonly text: string
}

/** The open project's folder among the user's data. */
export const gameFolder = (): string => hashText(useDocument.getState().gameId)

export async function readStored(prefix: string): Promise<StoredFile[]> {
  await lastWrite.catch(() => undefined)
  return (await files.readGameFiles({ game: gameFolder() })).filter(({ name }) => name.startsWith(prefix))
}

/** A damaged profile is named and left as it is. */
export async function readProfiles(): Promise<{ profiles: Profile[]; damaged: string[] }> {
  const [profiles, damaged]: [Profile[], string[]] = [[], []]
  for (const { name, text } of await readStored(PROFILE)) {
    try {
      profiles.push(profileSchema.parse(JSON.parse(text)))
    } catch {
      damaged.push(`${name}.json`)
    }
  }
  return { profiles, damaged }
}

/** Gives a way to save profiles. While one write is under way, only the newest of those that follow is kept. */
export function profileSaver(): (profile: Profile) => Promise<void> {
  const game = gameFolder()
  const newest = new Map<string, Profile>()
  return (profile) => {
    const isQueued = newest.has(profile.id)
    newest.set(profile.id, profile)
    const write = (): Promise<void> => {
      const text = JSON.stringify(newest.get(profile.id))
      newest.delete(profile.id)
      return files.writeGameFile({ game, name: PROFILE + hashText(profile.id), text })
    }
    if (!isQueued) lastWrite = lastWrite.then(write, write)
    return lastWrite
  }
}
