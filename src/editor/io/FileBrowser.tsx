import { clsx } from 'clsx'
import { CornerLeftUp, File, Folder } from 'lucide-react'
import { type FormEvent, type MouseEvent, type ReactNode, useEffect, useState } from 'react'
import { messageOf } from '@/core/text/input-error'
import { browserHost } from '@/host/client'
import { Input } from '@/ui/fields/controls'
import { DialogFooter, Modal } from '@/ui/Modal'
import ui from '@/ui/widgets.module.css'
import type { OpenDialog } from '../document/dialogs'
import styles from './files.module.css'

type Listing = Awaited<ReturnType<typeof browserHost.listFolder>>
type Entry = Listing['entries'][number]

const WORDS = {
  open: { title: 'Open a project', verb: 'Open' },
  import: { title: 'Import', verb: 'Import' },
  save: { title: 'Save the project', verb: 'Save' },
  export: { title: 'Export', verb: 'Export' },
  template: { title: 'Choose a template', verb: 'Choose' },
  folder: { title: 'Choose a folder', verb: 'Choose' },
}

/** Chooses files in the folder that the loopback host serves, where Electron would show the system's dialog. */
export function FileBrowser({ request, close }: OpenDialog<'files'>): ReactNode {
  const { purpose, extension } = request
  const { title, verb } = extension === 'liquid' ? { title: 'Save the template', verb: 'Save' } : WORDS[purpose]
  const wantsFolder = purpose === 'folder'
  const [folder, setFolder] = useState<string>()
  const [listing, setListing] = useState<Listing>()
  const [fault, setFault] = useState<string>()
  const [name, setName] = useState(request.suggestedName ?? '')
  const [picked, setPicked] = useState<readonly Entry[]>([])
  useEffect(() => {
    setFault(undefined)
    setPicked([])
    browserHost.listFolder({ path: folder }).then(setListing, (error) => setFault(messageOf(error)))
  }, [folder])

  const pick = (entry: Entry, event: MouseEvent): void => {
    const addsMore = purpose === 'import' && (event.ctrlKey || event.metaKey || event.shiftKey)
    const others = addsMore ? picked.filter((other) => other !== entry) : []
    const next = addsMore && picked.includes(entry) ? others : [...others, entry]
    setPicked(next)
    setName(next.map((file) => file.name).join(', '))
  }
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    if (!listing) return
    const typed = name.trim()
    const needsExtension = extension && !typed.toLowerCase().endsWith(`.${extension}`)
    const separator = listing.path.includes('\\') ? '\\' : '/'
    const start = /^([\\/]|[a-z]:)/i.test(typed) ? '' : `${listing.path}${typed && separator}`
    const isPicked = picked.length > 0 && !extension
    close(isPicked ? picked.map((file) => file.path) : [`${start}${typed}${needsExtension ? `.${extension}` : ''}`])
  }
  return (
    <Modal title={title} onClose={() => close()}>
      <form className={styles.browser} onSubmit={submit}>
        <Input
          label={wantsFolder ? 'Folder name' : 'File name'}
          placeholder={wantsFolder ? 'A new folder, or nothing for this one' : 'File name'}
          value={name}
          onChange={(typed) => {
            setName(typed)
            setPicked([])
          }}
        />
        <p className={fault ? ui.error : ui.note}>{fault ?? `In ${listing?.path ?? '…'}`}</p>
        <div className={styles.list}>
          {listing?.parent && (
            <button type="button" className={ui.item} onClick={() => setFolder(listing.parent)}>
              <CornerLeftUp /> Up one folder
            </button>
          )}
          {listing?.entries.map((entry) => (
            <button
              key={entry.name}
              type="button"
              className={ui.item}
              disabled={wantsFolder && !entry.isFolder}
              aria-pressed={entry.isFolder ? undefined : picked.includes(entry)}
              onClick={(event) => (entry.isFolder ? setFolder(entry.path) : pick(entry, event))}
              onDoubleClick={(event) => entry.isFolder || submit(event)}
            >
              {entry.isFolder ? <Folder /> : <File />} <span className={ui.clip}>{entry.name}</span>
            </button>
          ))}
          {listing?.entries.length === 0 && <p className={clsx(ui.row, ui.note)}>This folder is empty.</p>}
        </div>
        <DialogFooter verb={verb} isReady={!!listing && (wantsFolder || !!name.trim())} onCancel={() => close()} />
      </form>
    </Modal>
  )
}
