import type { ReactNode } from 'react'
import { objectName, replaceObject } from '@/core/distribution/objects'
import {
  coordinatesAsText,
  DEFAULT_RADIUS,
  descriptionOf,
  type Position,
  triggerRadiusOf,
  withDescription,
  withPosition,
  withTriggerRadius,
} from '@/core/distribution/places'
import { readPosition } from '@/core/distribution/read-position'
import type { QuestObject } from '@/core/project/schema'
import { ProseField, TextField } from '@/ui/fields/Field'
import { parseNumber } from '@/ui/fields/parse'
import type { Parsed } from '@/ui/fields/typing'
import { editObject } from './dropping'
import styles from './objects.module.css'

const RADIUS = { min: 1, max: 10_000, allowsDecimals: true }

const parsePosition = (typed: string): Parsed<Position | undefined> =>
  typed.trim() ? readPosition(typed) : { value: undefined }

const parseRadius = (typed: string): Parsed<number | undefined> =>
  typed.trim() ? parseNumber(typed.trim().replace(/(?<=\d) ?m$/, ''), RADIUS) : { value: undefined }

export function PlaceFields({ object, index }: { readonly object: QuestObject; readonly index: number }): ReactNode {
  const change = (what: string, changed: (current: QuestObject) => QuestObject): void =>
    editObject(`Change the ${what} of "${objectName(object)}"`, index, (current) =>
      replaceObject(current, changed(current)),
    )
  return (
    <div className={styles.place}>
      <TextField
        label="Coordinates"
        text={coordinatesAsText(object)}
        placeholder="Latitude, longitude, or a map link"
        parse={parsePosition}
        onCommit={(position) => change('coordinates', (current) => withPosition(current, position))}
      />
      <TextField
        label="Trigger radius"
        text={triggerRadiusOf(object)?.toString() ?? ''}
        placeholder={`${DEFAULT_RADIUS} m`}
        unit="m"
        parse={parseRadius}
        onCommit={(metres) => change('trigger radius', (current) => withTriggerRadius(current, metres))}
      />
      <ProseField
        label="Description"
        value={descriptionOf(object)}
        onCommit={(text) => change('description', (current) => withDescription(current, text))}
      />
    </div>
  )
}
