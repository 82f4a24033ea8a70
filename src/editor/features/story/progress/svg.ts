// The map as a file that stands alone: real text, no script, and light colours for paper.
import type { Mark } from './chart'
import { clipped, HEADER, type Point, type Rect } from './geometry'
import type { Drawing } from './layout'
import { MARKS, MODE_NAMES, markOfRoom } from './marks'

const INK = '#1b1e28'
const MUTED = '#586074'
const WARN = '#875500'
const BAD = '#c02636'
const BLUE = '#3050d4'
const FILLS = { level: '#ffffff', item: '#fdf1d8', clue: '#e6ebfd', flag: '#f1f3f7' }
const STROKES = {
  solve: { colour: MUTED, dashes: 'none', meaning: 'On solving' },
  fail: { colour: WARN, dashes: '6 4', meaning: 'On failing' },
  explains: { colour: BLUE, dashes: '2 4', meaning: 'Explains' },
}
const MARGIN = 40
const LEGEND_STEP = 130

/** XML has no way to write most control characters. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)

const text = ({ x, y }: Point, words: string, look: string): string =>
  `<text x="${x}" y="${y}" ${look}>${escaped(words)}</text>`

const line = (path: string, head: string, colour: string, dashes = 'none'): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="1.5" stroke-dasharray="${dashes}"/><path d="${head}" fill="${colour}"/>`

interface Card {
  readonly rect: Rect
  readonly title: string
  readonly detail: string
  readonly fill: string
  readonly mark?: Mark
}

function card({ rect: { x, y, width, height }, title, detail, fill, mark }: Card): string {
  const colour = mark && (mark === 'dead-end' || mark === 'cycle' ? BAD : WARN)
  return [
    `<g><title>${escaped(title)}</title>`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="10" fill="${fill}" stroke="${colour ?? '#b9bfcf'}"/>`,
    text({ x: x + 10, y: y + 19 }, clipped(title, width - 28), `font-weight="600" fill="${INK}"`),
    text({ x: x + 10, y: y + HEADER + 1 }, detail, `font-size="11" fill="${MUTED}"`),
    mark ? text({ x: x + width, y: y - 4 }, MARKS[mark].name, `font-size="11" text-anchor="end" fill="${colour}"`) : '',
    '</g>',
  ].join('')
}

export function svgOf(name: string, { rooms, boxes, arrows, gates, ...size }: Drawing): string {
  const used = Object.entries(STROKES).filter(([type]) => arrows.some(({ arrow }) => arrow.type === type))
  const [width, height] = [Math.max(size.width, used.length * LEGEND_STEP), size.height + 20].map((side) =>
    Math.ceil(side + 2 * MARGIN),
  )
  const parts = [
    ...rooms.map((shown) => {
      const detail = shown.boxes.length === 0 ? shown.room.detail : shown.hidden > 0 ? `${shown.hidden} not shown` : ''
      return card({ ...shown.room, rect: shown.rect, detail, fill: '#f6f7fb', mark: markOfRoom(shown) })
    }),
    ...gates.map(
      ({ path, head, at, label }) =>
        line(path, head, '#c98a06') + text(at, label, `font-size="12" text-anchor="middle" fill="${INK}"`),
    ),
    ...arrows.map(({ arrow, path, head, isInCycle }) =>
      line(path, head, isInCycle ? BAD : STROKES[arrow.type].colour, STROKES[arrow.type].dashes),
    ),
    ...arrows.flatMap(({ caption }) =>
      caption ? text(caption.at, caption.text, `font-size="10" text-anchor="${caption.anchor}" fill="${MUTED}"`) : [],
    ),
    ...boxes.map(({ box, rect }) =>
      card({
        ...box,
        rect,
        fill: FILLS[box.type],
        detail: box.detail + (box.mode ? ` · needs ${MODE_NAMES[box.mode]}` : ''),
      }),
    ),
    ...used.map(([, { colour, dashes, meaning }], index) => {
      const [x, y] = [index * LEGEND_STEP, size.height + 30]
      return (
        line(`M${x},${y}h28`, `M${x + 35},${y}l-7,-4v8Z`, colour, dashes) +
        text({ x: x + 42, y: y + 4 }, meaning, `font-size="12" fill="${MUTED}"`)
      )
    }),
  ]
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}" font-family="Inter, Arial, Helvetica, sans-serif" font-size="13">`,
    `<title>${escaped(name)}</title>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" fill="#ffffff"/>`,
    ...parts,
    '</svg>\n',
  ].join('\n')
}
