import { describe, expect, test } from 'vitest'
import { checkProject } from '@/core/checks/project'
import { inRouteOrder, moveStop } from '@/core/distribution/itinerary'
import { addObject } from '@/core/distribution/objects'
import {
  formatPosition,
  positionOf,
  triggerRadiusOf,
  withPosition,
  withTriggerRadius,
} from '@/core/distribution/places'
import { plotOf } from '@/core/distribution/plot'
import { readPosition } from '@/core/distribution/read-position'
import { metresBetween, routeOf } from '@/core/distribution/route'
import { readProject } from '@/core/project/file'
import { errorsStopping } from '@/formats/export/engines'
import { readSource } from '@/formats/import'
import { questExportNotes, writeQuest } from '@/formats/quest'
import { kinds } from '@/kinds/rules'
import { proofOf } from '../support/exports'
import { keypad, pack, projectText } from '../support/fixtures'
import { QUEST } from '../support/quests'

const HERE = '45.9964, 9.3347'
const read = (typed) => {
  const { value, error } = readPosition(typed)
  return value ? formatPosition(value) : error
}
const withObjects = (objects, levels = []) => readProject(projectText([pack('p', levels)], { objects }))
const at = (...places) => places.map((coordinates, index) => ({ id: 'abcdef'[index], coordinates }))
const problems = (objects) =>
  checkProject(withObjects(objects), proofOf, kinds).problems.map(({ object, code }) => `${object.id} ${code}`)

describe('coordinates', () => {
  test.each([
    HERE,
    '45.9964,9.3347',
    '45.9964\t9.3347',
    '\u200e45.99640,\u00a09.33470.',
    '45,9964; 9,3347',
    '45,9964, 9,3347',
    '45,9964 9,3347',
    '(45.9964, 9.3347)',
    '[45.9964,9.3347]',
    '４５.９９６４，９.３３４７',
    '45.9964° N, 9.3347° E',
    '45,9964°N 9,3347°E',
    'E9.3347 N45.9964',
    `45°59'47.04"N 9°20'04.92"E`,
    '45° 59′ 47.04″, 9° 20′ 4.92″',
    'N 45° 59.784 E 009° 20.082',
    'Longitude: 9.3347, Latitude: 45.9964',
    '{ "lat": 45.9964, "lng": 9.3347 }',
    'https://www.google.com/maps/@45.9964,9.3347,17z',
    'https://www.google.com/maps/place/Esino/@45.1,9.1,15z/data=!3m1!4b1!8m2!3d45.9964!4d9.3347!16s',
    'https://www.google.com/maps/search/45.9964,+9.3347?entry=tts',
    'https://www.google.com/maps/search/?api=1&query=45.9964%2C9.3347',
    'https://maps.apple.com/?q=Gate&ll=45.9964,9.3347',
    'https://www.openstreetmap.org/?mlat=45.9964&mlon=9.3347#map=12/45.1/9.1',
    'https://www.openstreetmap.org/#map=17/45.9964/9.3347',
    'geo:45.9964,9.3347;u=35',
  ])('are read from %s', (typed) => {
    expect(read(typed)).toBe(HERE)
  })

  test.each(['−33.5, -70.25', '33.5 S 70.25 W', `33°30'S, 70°15'W`, `-33°30', -70°15'`])(
    'are south and west in %s',
    (typed) => {
      expect(read(typed)).toBe('-33.5, -70.25')
    },
  )

  test.each([
    ['45,9', 'latitude and then'],
    ['45,9964,9,3347', 'latitude and then'],
    ['45.9964', 'latitude and then'],
    ['45.9964, 9.3347, 120', 'latitude and then'],
    ['45 12, 9 33', 'latitude and then'],
    ['45.9N 9.3N', 'latitude and then'],
    ['-45.9 N, 9.3 E', 'latitude and then'],
    [`45°61'N 9°20'E`, 'latitude and then'],
    ['POINT(9.3347 45.9964)', 'latitude and then'],
    ['139.7, 35.6', 'Is it 35.6, 139.7?'],
    ['45.9, 193.3', 'from -180 to 180'],
    ['https://maps.app.goo.gl/abc', 'does not hold the figures'],
    ['https://www.google.com/maps/dir/A/B/@45.1,9.1,15z', 'does not hold the figures'],
    ['https://yandex.com/maps/?ll=9.3347,45.9964', 'does not hold the figures'],
  ])('are refused as %s', (typed, message) => {
    expect(read(typed)).toContain(message)
  })

  test.each([[{ lat: 45.9964, lng: '9.3347' }], [[45.9964, 9.3347]], ['45.99640,9.3347']])(
    'imported as %j keep that form until they change',
    (coordinates) => {
      const object = { id: 'a', coordinates }
      expect(withPosition(object, readPosition(HERE).value)).toBe(object)
      expect(withPosition(object, { latitude: 10, longitude: -1e-9 }).coordinates).toBe('10, 0')
      expect(withPosition(object, undefined)).toEqual({ id: 'a' })
    },
  )
})

test("a sound's radius wins, as in the app, and follows an edit", () => {
  const object = { id: 'a', triggerRadius: 6, audio_effect: { triggerRadius: 30 } }
  expect([object, withTriggerRadius(object, 8)].map(triggerRadiusOf)).toEqual([30, 8])
})

describe('the route', () => {
  test('is measured along the ground', () => {
    const between = (...places) => metresBetween(...at(...places).map(positionOf))
    expect(between('0, 0', '90, 0')).toBeCloseTo((6_371_000 * Math.PI) / 2)
    expect(between('60, 179.9995', '60, -179.9995')).toBeCloseTo(55.6, 1)
  })

  test.each([
    ['60, 10', '60, 10.004', '60.001, 10.004'],
    ['60, 179.998', '60, -179.998', '60.001, -179.998'],
  ])('from %s is plotted to one scale, with north up', (...places) => {
    const route = routeOf(at(...places))
    const {
      stops: [west, east, north],
      bar,
    } = plotOf(route, { width: 600, height: 300 })
    const scale = bar.length / bar.metres
    expect(
      [(east.x - west.x) / scale, (east.y - north.y) / scale, west.radius / scale, route.metres].map(Math.round),
    ).toEqual([222, 111, 20, 334])
  })

  test("follows an imported quest's numbers, which a move trades and a new object continues", () => {
    const project = withObjects([
      { id: 'b', number: 5, itineraryNumber: 5 },
      { id: 'a', number: 0 },
      { id: 'c', number: 7 },
    ])
    const moved = addObject('d', 'd')(moveStop(2, 1)(project))
    expect(inRouteOrder(moved.objects)).toMatchObject([
      { id: 'a', number: 0 },
      { id: 'c', number: 5 },
      { id: 'b', number: 7, itineraryNumber: 7 },
      { id: 'd', number: 8 },
    ])
    const plain = withObjects(at(HERE, HERE))
    expect(moveStop(0, 1)(plain).objects).toEqual([...plain.objects].reverse())
  })
})

describe('the checks', () => {
  test.each([
    [[], []],
    [[HERE, '45.997, 9.335'], []],
    [
      [undefined, '45,9964; 9,3347'],
      ['a quest-unbuildable', 'a no-coordinates', 'b no-coordinates'],
    ],
    [[HERE, '95, 9'], ['b no-coordinates']],
    [[HERE, '45.9966, 9.3347'], ['b trigger-overlap']],
    [['9.335, 45.997', HERE, '45.998, 9.336'], ['a far-object']],
    [['45, 9', '45.1, 9', '45.2, 9.1'], []],
  ])('of objects at %j find %j', (places, expected) => {
    expect(problems(at(...places))).toEqual(expected)
  })

  test('stop no export to an engine', () => {
    expect(errorsStopping('json', withObjects(at(undefined), [keypad('k')]), proofOf, kinds)).toEqual([])
  })
})

describe('the quest export', () => {
  test('says what the app will not build or show', () => {
    expect(questExportNotes(withObjects([]))).toEqual([expect.stringContaining('will not build')])
    expect(questExportNotes(withObjects(at(HERE, undefined)))).toEqual([expect.stringContaining('will not show b,')])
  })

  test('names the levels that the app will open as its mosaic game', () => {
    const notes = questExportNotes(readSource({ path: 'quest.json', text: QUEST }).project)
    expect(notes.at(-1)).toMatch(/3 levels.*mosaic.*: "=1\+1", "riddle" and "Crates"\.$/)
  })

  test('of a project made here has its places and a map', () => {
    const objects = [{ id: 'a', name: 'Gate', description: 'Iron', coordinates: HERE, triggerRadius: 8 }]
    expect(JSON.parse(writeQuest(withObjects(objects), proofOf))).toMatchObject({
      map: { center: { lat: 45.9964, lng: 9.3347 } },
      objects,
    })
  })
})
