import { Menu as NativeMenu, type MenuItemConstructorOptions as Options } from 'electron'
import type { Menu, MenuItem } from '@/host/contract'

const isMac = process.platform === 'darwin'
const SEPARATOR: Options = { type: 'separator' }

/** Shows the editor's commands, and adds the items that only the system can carry out. */
export function showMenus(menus: readonly Menu[], run: (id: string) => void): void {
  const systemItems: Record<string, Options[]> = {
    File: [SEPARATOR, { role: isMac ? 'close' : 'quit' }],
    View: [SEPARATOR, { role: 'togglefullscreen' }],
  }
  const template = menus.map(({ label, groups }): Options => {
    const items = groups.flatMap((group) => [SEPARATOR, ...nativeGroup(group, run)]).slice(1)
    return { label: `&${label}`, submenu: [...items, ...(systemItems[label] ?? [])] }
  })
  const whole: Options[] = isMac ? [{ role: 'appMenu' }, ...template, { role: 'windowMenu' }] : template
  NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(whole))
}

function nativeGroup(group: readonly MenuItem[], run: (id: string) => void): Options[] {
  const direct = group.filter((item) => !item.submenu).map((item) => nativeItem(item, run))
  const submenus = [...new Set(group.flatMap((item) => item.submenu ?? []))].map((label) => ({
    label,
    submenu: group.filter((item) => item.submenu === label).map((item) => nativeItem(item, run)),
  }))
  return [...direct, ...submenus]
}

function nativeItem({ id, label, shortcut, enabled, checked }: MenuItem, run: (id: string) => void): Options {
  // The page handles keys itself, so menus only display them. macOS cannot do that, and a bare key would fire while typing.
  const isSafe = !isMac || /CmdOrCtrl|F\d/.test(shortcut ?? '')
  return {
    id,
    label: label.replaceAll('&', '&&'),
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    accelerator: isSafe ? shortcut : undefined,
    registerAccelerator: false,
    click: () => run(id),
  }
}
