import { contextBridge, ipcRenderer } from 'electron'
import { BRIDGE_NAME, CALL_CHANNEL, EVENT_CHANNEL } from '@/host/channels'
import type { Bridge, DesktopEvent } from '@/host/contract'

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  listen(listener): () => void {
    const forward = (_: unknown, event: DesktopEvent): void => listener(event)
    ipcRenderer.on(EVENT_CHANNEL, forward)
    return () => void ipcRenderer.off(EVENT_CHANNEL, forward)
  },
}

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge)
