// Times as a wall clock shows them. The caller names the zone, such as "Europe/Rome".
import { memoize } from '../memo'
import { formatInstant, parseInstant } from './instant'

export interface Zone {
  readonly timeZone: string
}

type Typed = { readonly value: string } | { readonly error: string }

const DAY = 86_400_000
const CLOCK = /^(?:(\d{4})[-/](\d\d?)[-/](\d\d?)(?:T|,? +))?(\d\d?)[:.](\d\d)(?::(\d\d))? *(?:([ap])\.?m\.?)?$/i
const EXAMPLE_LOCAL_TIME = '2026-06-13 14:30'

const formatFor = memoize(
  ({ timeZone }: Zone) => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
)

/** How far the zone's clocks are ahead of UTC at that instant, in milliseconds. */
function offsetAt(at: number, zone: Zone): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(formatFor(zone).format(at)) ?? []
  return (sign === '+' ? 1000 : -1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds))
}

const clockAt = (at: number, zone: Zone): string =>
  formatInstant(at + offsetAt(at, zone))
    .slice(0, 19)
    .replace('T', ' ')

/** Such as "2026-06-13 12:00", with seconds if it has any. What is not a time is shown as it is. */
export function inLocalTime(stored: string, zone: Zone): string {
  const parsed = parseInstant(stored)
  return 'value' in parsed ? clockAt(parsed.value, zone).replace(/:00$/, '') : stored
}

/**
 * What to store for a typed time. A time with a zone is kept as typed, and so is `stored` if the clock still shows it,
 * because the spelling seeds the deal. A time of day alone is on the day of the instant `sameDayAs`.
 */
export function parseLocalTime(typed: string, stored: string, sameDayAs: number, zone: Zone): Typed {
  const text = typed.trim()
  if (text === '' || 'value' in parseInstant(text)) return { value: text }
  const [, year, month = '', day = '', hours, minutes, seconds = '00', half] = CLOCK.exec(text) ?? []
  if (!hours) return { error: `Type a time as ${EXAMPLE_LOCAL_TIME}, with the year first.` }
  const hour = half && Number(hours) <= 12 ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : hours
  const two = (part: string | number): string => String(part).padStart(2, '0')
  const date = year ? `${year}-${two(month)}-${two(day)}` : clockAt(sameDayAs, zone).slice(0, 10)
  const clock = `${date} ${two(hour)}:${minutes}:${seconds}`
  const [before, asUtc] = [parseInstant(stored), parseInstant(`${clock}Z`)]
  if ('value' in before && clockAt(before.value, zone) === clock) return { value: stored }
  if ('error' in asUtc) return { error: 'There is no such date or time.' }
  const offsets = new Set([-DAY, DAY].map((shift) => offsetAt(asUtc.value + shift, zone)))
  const [at, again] = [...offsets].map((offset) => asUtc.value - offset).filter((each) => clockAt(each, zone) === clock)
  if (at === undefined) return { error: 'The clocks go forward then, so there is no such time.' }
  if (again === undefined) return { value: formatInstant(at) }
  return { error: `The clocks go back then, so it comes twice. Type ${formatInstant(at)} or ${formatInstant(again)}.` }
}
