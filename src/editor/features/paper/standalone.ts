// Turns a drawing on the page into a file that any program can open: no classes, variables or links.

const SVG = 'http://www.w3.org/2000/svg'
const XLINK = 'http://www.w3.org/1999/xlink'
const FONTS = 'Inter, "Helvetica Neue", Arial, sans-serif'
const PAINTS = { fill: 'fill-opacity', stroke: 'stroke-opacity' }
const INHERITED = [
  ...['fill', 'fill-opacity', 'fill-rule', 'stroke', 'stroke-opacity', 'stroke-width', 'stroke-dasharray'],
  ...['stroke-linecap', 'stroke-linejoin', 'paint-order', 'image-rendering', 'visibility'],
  ...['font-size', 'font-weight', 'text-anchor', 'direction'],
]
const PAGE_ONLY = /^(class|style|color|role|cursor|xmlns|vector-effect|data-.*|aria-.*)$/

type Styles = Readonly<Record<string, string>>

/** A mixed colour computes to a notation that only browsers read, so it is painted and read back. */
function plainColour(colour: string): [hex: string, alpha: number] {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  if (!context) return [colour, 1]
  context.fillStyle = colour
  context.fillRect(0, 0, 1, 1)
  const channels = [...context.getImageData(0, 0, 1, 1).data]
  const digits = channels.slice(0, 3).map((channel) => channel.toString(16).padStart(2, '0'))
  return [`#${digits.join('')}`, Number(((channels[3] ?? 0) / 255).toFixed(3))]
}

function stylesOf(element: SVGElement, computed: CSSStyleDeclaration, colourOf: typeof plainColour): Styles {
  const styles = Object.fromEntries(
    INHERITED.map((name) => [name, computed.getPropertyValue(name).replace(/(\d)px/g, '$1')]),
  )
  for (const [paint, opacity] of Object.entries(PAINTS)) {
    const value = styles[paint] ?? 'none'
    if (value.startsWith('url')) styles[paint] = `url(#${/#([^")]+)/.exec(value)?.[1]})`
    else if (value !== 'none') {
      const [hex, alpha] = colourOf(value === 'currentcolor' ? computed.color : value)
      Object.assign(styles, { [paint]: hex, [opacity]: String(alpha * Number(styles[opacity])) })
    }
  }
  const matrix =
    computed.vectorEffect === 'non-scaling-stroke' && element instanceof SVGGraphicsElement && element.getScreenCTM()
  if (matrix)
    for (const name of ['stroke-width', 'stroke-dasharray'])
      styles[name] =
        styles[name]?.replace(/[\d.]+/g, (length) => String(Number(length) / Math.hypot(matrix.a, matrix.b))) ?? ''
  if (styles['image-rendering'] === 'pixelated') styles['image-rendering'] = 'optimizeSpeed'
  return styles
}

/** The whole of its transform, if a style sheet has a part in that. */
function styledTransform(element: SVGElement, computed: CSSStyleDeclaration): string | undefined {
  const own = element.hasAttribute('transform') ? [] : [computed.transform]
  if ([...own, computed.translate, computed.rotate, computed.scale].every((value) => value === 'none')) return undefined
  const [inner, outer] = [element, element.parentElement].map(
    (each) => each instanceof SVGGraphicsElement && each.getScreenCTM(),
  )
  if (!inner || !outer) return undefined
  const { a, b, c, d, e, f } = outer.inverse().multiply(inner)
  return `matrix(${[a, b, c, d, e, f].map((value) => Number(value.toFixed(5))).join(' ')})`
}

/** `embedded` gives an image's data for its address. The drawing must be laid out, at about the size that it will have. */
export function standaloneSvg(drawing: SVGSVGElement, title: string, embedded: (url: string) => string): string {
  const make = (tag: string, attributes: Styles = {}): SVGElement => {
    const element = document.createElementNS(SVG, tag)
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
    return element
  }
  const [definitions, images, colourOf] = [make('defs'), new Map<string, string>(), memoizeColours()]
  /** Each image is stored once for each size, however many cells show it. */
  const share = (image: SVGElement): SVGElement => {
    const {
      x = '0',
      y = '0',
      href = '',
      ...rest
    } = Object.fromEntries(Array.from(image.attributes, ({ name, value }) => [name, value]))
    const key = JSON.stringify([href, rest])
    if (!images.has(key)) {
      images.set(key, `image-${images.size}`)
      definitions
        .appendChild(make('image', { ...rest, id: `${images.get(key)}` }))
        .setAttributeNS(XLINK, 'xlink:href', embedded(href))
    }
    const use = make('use', { x, y })
    use.setAttributeNS(XLINK, 'xlink:href', `#${images.get(key)}`)
    return use
  }
  const copy = (node: Node, inherited: Styles): (Node | string)[] => {
    if (!(node instanceof SVGElement)) return [legible(node.textContent ?? '')]
    const computed = getComputedStyle(node)
    if (computed.display === 'none' && node instanceof SVGGraphicsElement) return []
    const element = make(node.localName)
    for (const { name, value } of node.attributes)
      if (!PAGE_ONLY.test(name) && !INHERITED.includes(name)) element.setAttribute(name, value)
    const styles = stylesOf(node, computed, colourOf)
    for (const [name, value] of Object.entries(styles)) if (value !== inherited[name]) element.setAttribute(name, value)
    if (computed.opacity !== '1') element.setAttribute('opacity', computed.opacity)
    const transform = node !== drawing && styledTransform(node, computed)
    if (transform) element.setAttribute('transform', transform)
    if (node.localName === 'image') return [share(element)]
    element.append(...[...node.childNodes].flatMap((child) => copy(child, styles)))
    return [element]
  }
  const [inner = ''] = copy(drawing, {})
  const [width = '', height = ''] = [drawing.clientWidth, drawing.clientHeight].map(String)
  if (inner instanceof SVGElement)
    for (const [name, value] of Object.entries({ width, height })) inner.setAttribute(name, value)
  const root = make('svg', { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': FONTS })
  root.append(
    Object.assign(make('title'), { textContent: legible(title) }),
    definitions,
    make('rect', { width, height, fill: '#ffffff' }),
    inner,
  )
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(root)}\n`
}

/** XML cannot hold control characters or half of a surrogate pair. */
const legible = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')

function memoizeColours(): typeof plainColour {
  const known = new Map<string, ReturnType<typeof plainColour>>()
  return (colour) => {
    const plain = known.get(colour) ?? plainColour(colour)
    known.set(colour, plain)
    return plain
  }
}
