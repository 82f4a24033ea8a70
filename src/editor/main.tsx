import '@fontsource-variable/inter/wght.css'
import '@/ui/theme.css'
import '@/ui/widgets.css'
import '@/ui/pages.css'
import '@/core/configure-zod'
import { createRoot } from 'react-dom/client'
import { files } from '@/host/client'
import { connectKeyboard } from './commands/keyboard'
import { openFile } from './files/open'
import { App } from './shell/App'
import { connectHost } from './shell/connect-host'
import { connectSolver } from './solving/scheduler'
import { reportingFaults } from './state/dialogs'
import { loadPreferences } from './state/preferences'
import { useView } from './state/view'

connectSolver()
await reportingFaults('The editor could not start', async () => {
  const { preferences, recentFiles, open } = await files.start()
  loadPreferences(preferences)
  useView.setState({ recentFiles })
  if (open) void openFile(open)
})
connectKeyboard()
connectHost()
createRoot(document.getElementById('root') ?? document.body).render(<App />)
