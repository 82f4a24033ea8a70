import { clsx } from 'clsx'
import { type ReactNode, useMemo, useState } from 'react'
import { plural } from '@/core/text/words'
import { type Bundle, isBinaryFile } from '@/formats/export/bundle'
import { Input } from '@/ui/fields/controls'
import { ChoiceField } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import styles from './template.module.css'

const MOST_LISTED = 200
const MOST_SHOWN = 40_000

export function Preview({ bundle, isStale }: { readonly bundle: Bundle; readonly isStale: boolean }): ReactNode {
  const [wanted, setWanted] = useState<string>()
  const [search, setSearch] = useState('')
  const isLong = bundle.files.length > MOST_LISTED
  const found = useMemo(() => {
    const sought = isLong ? search.trim().toLowerCase() : ''
    return bundle.files.filter(({ path }) => !isBinaryFile(path) && path.toLowerCase().includes(sought))
  }, [bundle, search, isLong])
  const listed = found.slice(0, MOST_LISTED)
  const file = listed.find(({ path }) => path === wanted) ?? listed[0]
  const choices = new Map(listed.map(({ path }) => [path, path]))
  const hidden = (file?.text.length ?? 0) - MOST_SHOWN
  return (
    <div className={styles.preview}>
      <div className={clsx(ui.row, styles.chooser)}>
        {isLong && (
          <Input label={`Find among ${plural(bundle.files.length, 'file')}`} value={search} onChange={setSearch} />
        )}
        {file && (
          <ChoiceField label="File to preview" hidesLabel value={file.path} choices={choices} onCommit={setWanted} />
        )}
      </div>
      {isStale && <p className={ui.note}>From before the mistake:</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className={styles.output} tabIndex={0} aria-label="The file's text">
        <pre>{file ? file.text.slice(0, MOST_SHOWN) : 'No file has that in its name.'}</pre>
        {hidden > 0 && <p className={ui.note}>The file has {plural(hidden, 'more character')}.</p>}
      </section>
    </div>
  )
}
