import type { ReactNode } from 'react'
import type { SkinOwner } from '@/core/art/edits'
import type { Look } from '@/core/art/schema'
import { keyInForce, type Slot } from '@/core/art/skin'
import { useProject } from '@/editor/document/document'
import { ImageField } from '@/editor/widgets/images/ImageField'
import { changeLook, nameOwner, ownerOf, ownSkin, skinFor } from '@/editor/widgets/skins/looks'
import { useImage } from '@/ui/art/images'
import { Button } from '@/ui/Button'
import { ColourField } from '@/ui/fields/ColourField'
import { NumberField } from '@/ui/fields/Field'
import ui from '@/ui/widgets.module.css'
import { BorderPreview } from './BorderPreview'
import styles from './looks.module.css'

interface LookFieldsProps {
  readonly owner: SkinOwner
  /** Of the level in the preview, whose own look or pack's may hide the owner's. */
  readonly place: SkinOwner
  readonly slot: Slot
  readonly origin: string
}

/** They show the look in force. Changing an inherited one gives the owner a copy of its own. */
export function LookFields({ owner, place, slot, origin }: LookFieldsProps): ReactNode {
  const project = useProject()
  const skin = skinFor(project, owner)
  const look = skin[keyInForce(skin, slot) ?? slot.key] ?? {}
  const isOwn = Object.hasOwn(ownSkin(project, owner), slot.key)
  const image = useImage(look.image)
  const change = (fields: Look): void => changeLook(owner, slot, { ...look, ...fields })
  const nearest = ownerOf(place, slot.key)
  const isHidden = owner.level === undefined && Boolean(nearest.level ?? (!owner.pack && nearest.pack))
  return (
    <section className={styles.fields} aria-label={`Look of ${slot.label}`}>
      <div className={ui.row}>
        <h2 className={ui.clip}>{slot.label}</h2>
        <span className={ui.spacer} />
        <Button variant="quiet" aria-disabled={!isOwn} onClick={() => changeLook(owner, slot, undefined)}>
          Clear
        </Button>
      </div>
      <p className={ui.note}>
        {origin}.{isHidden && ` In the preview, ${nameOwner(nearest)} has a look of its own for this.`}
      </p>
      {slot.takes.includes('image') && (
        <ImageField label="Image" value={look.image ?? ''} onCommit={(id) => change({ image: id })} />
      )}
      {slot.takes.includes('colour') && (
        <ColourField
          label="Colour"
          value={look.colour ?? ''}
          placeholder="Built-in"
          onCommit={(colour) => change({ colour })}
        />
      )}
      {slot.takes.includes('border') && image && (
        <>
          <NumberField
            label="Fixed border"
            value={look.border ?? 0}
            zero="None"
            unit="pixels"
            min={0}
            max={Math.floor((Math.min(image.width, image.height) - 1) / 2)}
            onCommit={(border) => change({ border })}
          />
          <BorderPreview look={{ key: slot.key, image, url: image.url, border: look.border ?? 0 }} image={image} />
        </>
      )}
    </section>
  )
}
