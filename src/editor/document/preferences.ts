import { create } from 'zustand'
import { files } from '@/host/client'
import { type Preferences, preferencesSchema } from '@/host/preferences'
import { useMuted } from '@/ui/device/sound'

export const usePreferences = create<Preferences>(() => preferencesSchema.parse({}))

const systemIsDark = matchMedia('(prefers-color-scheme: dark)')

function applyTheme(): void {
  const { theme } = usePreferences.getState()
  const systemTheme = systemIsDark.matches ? 'dark' : 'light'
  document.documentElement.dataset.theme = theme === 'system' ? systemTheme : theme
}

export function loadPreferences(preferences: Preferences): void {
  usePreferences.setState(preferences)
  useMuted.setState(preferences.isMuted)
}

export function setPreferences(changes: Partial<Preferences>): void {
  usePreferences.setState(changes)
  // If storing fails, the preference still applies until the editor closes.
  files.setPreferences(usePreferences.getState()).catch(console.error)
}

useMuted.subscribe((isMuted) => isMuted !== usePreferences.getState().isMuted && setPreferences({ isMuted }))
applyTheme()
usePreferences.subscribe(applyTheme)
systemIsDark.addEventListener('change', applyTheme)
