import { create } from 'zustand'
import { files } from '@/host/client'
import { type Preferences, preferencesSchema } from '@/host/contract'

export const usePreferences = create<Preferences>(() => preferencesSchema.parse({}))

const systemIsDark = matchMedia('(prefers-color-scheme: dark)')

function applyTheme(): void {
  const { theme } = usePreferences.getState()
  const systemTheme = systemIsDark.matches ? 'dark' : 'light'
  document.documentElement.dataset.theme = theme === 'system' ? systemTheme : theme
}

export function loadPreferences(preferences: Preferences): void {
  usePreferences.setState(preferences)
}

export function setPreferences(changes: Partial<Preferences>): void {
  usePreferences.setState(changes)
  // A preference that is not stored still holds until the editor closes.
  files.setPreferences(usePreferences.getState()).catch(console.error)
}

applyTheme()
usePreferences.subscribe(applyTheme)
systemIsDark.addEventListener('change', applyTheme)
