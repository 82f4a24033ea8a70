import { chromium } from '@playwright/test'

// Even with no window, Chromium loads its address bar's pop-ups as pages, which costs more than loading the editor.
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI']
// It also starts a process for a second page, which few sessions open.
const SPARE_PAGE = 'SpareRendererForSitePerProcess'
// The switch replaces Playwright's own, so these are repeated from it.
const PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
]

export const launchChromium = (switches = []) =>
  chromium.launch({
    executablePath: process.env.PUZZLEWRIGHT_BROWSER,
    args: [`--disable-features=${[...ADDRESS_BAR, SPARE_PAGE, ...PLAYWRIGHT]}`, ...switches],
  })

let shared

/** From now on, sessions share one browser, since starting it costs more than most tests. Returns the clean-up. */
export function shareChromium(switches) {
  shared = { switches }
  return async () => {
    await shared.browser?.close()
    shared = undefined
  }
}

/** A private session, with its own storage and processes. */
export async function openSession(options) {
  if (shared && !shared.browser?.isConnected()) shared.browser = await launchChromium(shared.switches)
  const browser = shared?.browser ?? (await launchChromium())
  const context = await browser.newContext(options)
  return { context, close: () => (shared ? context : browser).close() }
}

export const closeSessions = () => Promise.all(shared.browser?.contexts().map((context) => context.close()) ?? [])
