import { png } from './images'

export const TILE_COLOURS = [
  [90, 60, 30, 255],
  [120, 120, 140, 255],
  [40, 90, 220, 255],
  [220, 140, 40, 255],
]

/** Four tiles of 4 pixels in two columns, with a magenta margin of 1 and spacing of 2. */
export const SHEET = png(12, 12, (x, y) => {
  const [column, row] = [x, y].map((at) => (at % 6 >= 1 && at % 6 <= 4 ? Math.floor(at / 6) : Number.NaN))
  return TILE_COLOURS[row * 2 + column] ?? [255, 0, 255, 255]
})

/** Its tiles have these classes, in order. */
export const cellarTileset = (...types) => ({
  type: 'tileset',
  name: 'Cellar',
  image: 'cellar.png',
  imagewidth: 12,
  imageheight: 12,
  tilewidth: 4,
  tileheight: 4,
  margin: 1,
  spacing: 2,
  columns: 2,
  tilecount: 4,
  tiles: types.flatMap((type, id) => (type ? { id, type } : [])),
})

export const tileLayer = (data, fields = {}) => ({
  type: 'tilelayer',
  name: 'Tiles',
  visible: true,
  opacity: 1,
  x: 0,
  y: 0,
  width: 3,
  height: 1,
  data,
  ...fields,
})

export const studioMap = (layers, fields = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 3,
  height: 1,
  tilewidth: 4,
  tileheight: 4,
  tilesets: [{ firstgid: 1, source: 'cellar.tsj' }],
  layers,
  ...fields,
})
