import '@/core/configure-zod'
import '@/ui/theme.css'
import '@/ui/widgets.css'
import { createRoot } from 'react-dom/client'
import { newProfile, type Profile, profileSchema } from '@/core/campaign/profile'
import type { ShippedGame } from '@/core/campaign/shipped'
import type { Kind } from '@/core/kind'
import { randomId } from '@/host/random-id'
import type { PlayViews } from '@/kinds/view-contract'
import { CampaignView } from '@/player/campaign/CampaignView'
import type { Platform } from '@/player/campaign/use-campaign'
import { download } from '@/ui/download'

function storedProfile(key: string): Profile | undefined {
  let text: string | null = null
  try {
    text = localStorage.getItem(key)
    return text === null ? undefined : profileSchema.parse(JSON.parse(text))
  } catch {
    // It may be a newer build's, so it is set aside and not written over.
    if (text !== null) localStorage.setItem(`${key} unreadable ${randomId()}`, text)
    return undefined
  }
}

/** Once another tab has played on, this one's copy is old. It then writes nothing, and starts again from the store. */
function saverFor(key: string): Platform['save'] {
  let isStale = false
  window.addEventListener('storage', (event) => {
    if (event.key !== key || isStale) return
    isStale = true
    for (const type of ['focus', 'pointerdown', 'keydown'])
      window.addEventListener(type, () => location.reload(), { capture: true, once: true })
  })
  return async (profile) => {
    if (!isStale) localStorage.setItem(key, JSON.stringify(profile))
  }
}

/** One entry in the history stands for all the inner screens, so that Back goes up one and does not leave the game. */
function onBack(goUp: () => void): () => void {
  if (history.state !== 'inner') history.pushState('inner', '')
  window.addEventListener('popstate', goUp)
  return () => window.removeEventListener('popstate', goUp)
}

/** The exported page calls this, with the kinds that it carries and the source of its worker. */
export function start(
  shipped: ShippedGame,
  carried: readonly (readonly [Kind, PlayViews])[],
  workerSource: string,
): void {
  const key = `puzzlewright ${shipped.id}`
  const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }))
  const platform: Platform = {
    kinds: new Map(carried.map(([kind]) => [kind.id, kind])),
    views: new Map(carried.map(([kind, views]) => [kind.id, views])),
    startHintWorker: () => new Worker(workerUrl),
    newSeed: randomId,
    save: saverFor(key),
    onBack,
    saveResults: download,
  }
  const isDark = matchMedia('(prefers-color-scheme: dark)')
  const applyTheme = (): void =>
    void document.documentElement.setAttribute('data-theme', isDark.matches ? 'dark' : 'light')
  isDark.addEventListener('change', applyTheme)
  applyTheme()
  const root = createRoot(document.getElementById('root') ?? document.body)
  root.render(
    <CampaignView shipped={shipped} profile={storedProfile(key) ?? newProfile(randomId(), '')} platform={platform} />,
  )
}
