// Coordinates as people type and paste them.
import { EXAMPLE_POSITION, formatPosition, isOnEarth, type Position } from './places'

type Read = { readonly value: Position } | { readonly error: string }
type Halves = readonly [latitude: string, longitude: string]

const MAX_LENGTH = 4000
const MAX_FIGURES_LENGTH = 120
const NOT_READ = { error: `Type the latitude and then the longitude, as in ${EXAMPLE_POSITION}.` }

const FIGURE = String.raw`([+-]?\d+(?:\.\d+)?)`
const PAIR = String.raw`${FIGURE}, *\+?${FIGURE}(?![\d.])`
/** A link's pin comes before the middle of its view. Each gives the latitude first. */
const IN_LINKS = [
  `!3d${FIGURE}!4d${FIGURE}`,
  `[?&]mlat=${FIGURE}&mlon=${FIGURE}`,
  `[?&](?:q|query|destination|daddr|coordinate)=(?:loc:)?${PAIR}`,
  `/(?:place|search)/${PAIR}`,
  `^geo:${PAIR}`,
  // Some other maps put the longitude first in "ll".
  String.raw`\b(?:google|apple|waze)\.[^?]*\?(?:.*&)?(?:ll|center)=${PAIR}`,
  `/@${PAIR}`,
  String.raw`#map=[\d.]+/${FIGURE}/${FIGURE}`,
  `[?&]cp=${FIGURE}~${FIGURE}`,
].map((source) => new RegExp(source, 'gi'))

const ANGLE = /^([+-]?)(\d+(?:\.\d+)?)(?:[° ] *(?:(\d+(?:\.\d+)?)(?:[' ] *(?:(\d+(?:\.\d+)?) *"?)?)?)?)?$/

export function readPosition(typed: string): Read {
  const text = typed.trim()
  const isLink = /^(https?:|geo:|www\.|maps\.|(google|openstreetmap)\.)/i.test(text)
  if (text.length > (isLink ? MAX_LENGTH : MAX_FIGURES_LENGTH)) return NOT_READ
  return isLink ? readLink(text) : readFigures(tidied(text))
}

function readLink(link: string): Read {
  const text = link
    .replace(/%2C/gi, ',')
    .replace(/%20|%2B/gi, ' ')
    .replace(/%7E/gi, '~')
  // A link to directions holds the middle of the route, which is none of its stops.
  const patterns = /\/dir\/[^?]/.test(text) ? [] : IN_LINKS
  // After a search, a link holds the earlier place too, and the present one last.
  const [, latitude, longitude] = patterns.map((pattern) => [...text.matchAll(pattern)].at(-1)).find(Boolean) ?? []
  if (latitude && longitude) return checked([latitude, longitude])
  return { error: 'This link does not hold the figures of one place. Open it, and copy the coordinates from the map.' }
}

function tidied(text: string): string {
  const plain = text
    .replace(/[º˚]/g, '°')
    .replace(/[″“”]|[′’‘']{2}/g, '"')
    .replace(/[′’‘]/g, "'")
    .replace(/[−–]/g, '-')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .toUpperCase()
    .replace(/^[([{"' ]+|[)\]}"',;. ]+$/g, '')
  return plain.includes('.') ? plain : plain.replace(/(\d),(?=\d)/g, '$1.')
}

function readFigures(text: string): Read {
  const halves = labelled(text) ?? lettered(text) ?? bare(text)
  return halves ? checked(halves) : NOT_READ
}

/** Such as `lat: 45.9, lng: 9.3`, either way round. */
function labelled(text: string): Halves | undefined {
  const [, first = '', one = '', second = '', other = ''] =
    /^(LAT|LNG|LON)[A-Z]*"? ?[:=]? ?"?([\d.+-]+)°?"?[,;& ]+"?(LAT|LNG|LON)[A-Z]*"? ?[:=]? ?"?([\d.+-]+)°?$/.exec(
      text,
    ) ?? []
  if ((first === 'LAT') === (second === 'LAT')) return undefined
  return first === 'LAT' ? [one, other] : [other, one]
}

/** With a compass letter before each half or after each, either way round. */
function lettered(text: string): Halves | undefined {
  const { first, one, second, other } =
    (
      /^(?<first>[NSEW]) ?(?<one>\d[^A-Z]*?)[,;/ ]*(?<second>[NSEW]) ?(?<other>\d[^A-Z]*)$/.exec(text) ??
      /^(?<one>\d[^A-Z]*?) ?(?<first>[NSEW])[,;/ ]*(?<other>\d[^A-Z]*?) ?(?<second>[NSEW])$/.exec(text)
    )?.groups ?? {}
  if (!first || !second || 'NS'.includes(first) === 'NS'.includes(second)) return undefined
  const signed = (letter: string, angle = ''): string => ('SW'.includes(letter) ? '-' : '') + angle
  return 'NS'.includes(first)
    ? [signed(first, one), signed(second, other)]
    : [signed(second, other), signed(first, one)]
}

function bare(text: string): Halves | undefined {
  const [one, other, more] = text.split(/[,;/]/.test(text) ? / ?[,;/] ?/ : ' ')
  // "45 12" could be minutes, or decimals that lost their point.
  const isClear = (half: string): boolean => !half.includes(' ') || half.includes('°')
  return one && other && more === undefined && isClear(one) && isClear(other) ? [one, other] : undefined
}

function degreesIn(half: string): number | undefined {
  const [, sign, ...written] = ANGLE.exec(half) ?? []
  const parts = written.filter(Boolean)
  const [degrees, minutes = 0, seconds = 0] = parts.map(Number)
  // Only the last part may have decimals.
  if (degrees === undefined || minutes >= 60 || seconds >= 60 || parts.slice(0, -1).join().includes('.'))
    return undefined
  return (sign === '-' ? -1 : 1) * (degrees + minutes / 60 + seconds / 3600)
}

function checked(halves: Halves): Read {
  const [latitude, longitude] = halves.map(degreesIn)
  if (latitude === undefined || longitude === undefined) return NOT_READ
  if (isOnEarth({ latitude, longitude })) return { value: { latitude, longitude } }
  const swapped = { latitude: longitude, longitude: latitude }
  if (isOnEarth(swapped))
    return { error: `The latitude comes first, and is at most 90. Is it ${formatPosition(swapped)}?` }
  return { error: 'A latitude is from -90 to 90, and a longitude from -180 to 180.' }
}
