import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { InputError } from '@/core/text/input-error'
import type { Fields } from '@/core/text/json'

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
}
const MAX_DEPTH = 64

const childrenOf = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name ?? child.name) === child.name,
  )

function common(element: XmlElement): Fields {
  const properties = childrenOf(childrenOf(element, 'properties')[0], 'property').map(({ attributes, text }) => ({
    // A text of several lines is the element's content.
    value: text,
    ...attributes,
  }))
  return { ...element.attributes, properties }
}

function pictured(element: XmlElement): Fields {
  const { source, width, height, trans } = childrenOf(element, 'image')[0]?.attributes ?? {}
  return { ...common(element), image: source, imagewidth: width, imageheight: height, transparentcolor: trans }
}

const tilesetOf = (element: XmlElement): Fields => ({
  ...pictured(element),
  tiles: childrenOf(element, 'tile').map(pictured),
})

function dataOf(element: XmlElement, encoding: string | undefined): unknown {
  if (encoding === 'base64') return element.text
  if (encoding !== 'csv') return childrenOf(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0))
  return element.text.match(/[^\s,]+/g)?.map(Number) ?? []
}

function layersOf(parent: XmlElement, depth: number): Fields[] {
  if (depth > MAX_DEPTH) throw new InputError(`The layers are nested more than ${MAX_DEPTH} deep.`)
  return childrenOf(parent)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => {
      const [data] = childrenOf(layer, 'data')
      const encoding = data?.attributes.encoding
      const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: dataOf(chunk, encoding) }))
      return {
        ...common(layer),
        ...data?.attributes,
        ...(chunks.length > 0 ? { chunks } : { data: data && dataOf(data, encoding) }),
        type: LAYER_TYPES[layer.name],
        objects: childrenOf(layer, 'object').map(common),
        layers: layersOf(layer, depth + 1),
      }
    })
}

function rootOf(text: string): XmlElement | null {
  try {
    return parseXml(text.trimStart()).root
  } catch (error) {
    const { line } = error instanceof XmlError ? error : {}
    throw new InputError('This XML is damaged or cut short. Save it again in Tiled.', { line })
  }
}

/** A .tmx or .tsx file in the shape of Tiled's JSON, though its numbers and switches are still text. */
export function fromXml(text: string): unknown {
  const root = rootOf(text)
  if (root?.name !== 'map') return root && tilesetOf(root)
  return { ...common(root), tilesets: childrenOf(root, 'tileset').map(tilesetOf), layers: layersOf(root, 0) }
}
