import { soundImage } from '@/core/images/read'
import type { Level, Project } from '@/core/project/schema'
import { InputError } from '@/core/text/input-error'
import { reportingFaults } from '@/editor/document/dialogs'
import { projectOf } from '@/editor/document/document'
import { files } from '@/host/client'
import { shownImage } from '@/ui/art/images'
import { editionOf, Figure } from './edition'
import { offstage } from './offstage'
import { Inked } from './Page'
import { saveAs } from './save-file'
import { standaloneSvg } from './standalone'

/** The longer side, in pixels. */
const SVG_SIDE = 800
const PNG_SIDE = 2400

/** The page may not fetch its own addresses, so the image is found again in the library. */
function dataAt({ images }: Project, url: string): string {
  if (!url.startsWith('blob:')) return url
  for (const { id } of images) {
    const image = soundImage(images, id)
    if (image && shownImage(image).url === url) return image.data
  }
  return ''
}

async function svgOf(level: Level): Promise<string> {
  const [project, stage] = [projectOf(), offstage()]
  const edition = editionOf(project)
  try {
    await stage.show(
      <Inked setting={{ edition, theme: {}, paper: 'A4' }}>
        <Figure edition={edition} level={level} />
      </Inked>,
    )
    const drawing = stage.element.querySelector('svg')
    if (!drawing) throw new InputError('This board cannot be drawn. Mend what Problems lists for it, and try again.')
    const { width, height } = drawing.viewBox.baseVal
    const scale = SVG_SIDE / Math.max(width, height)
    Object.assign(drawing.style, { width: `${Math.round(width * scale)}px`, height: `${Math.round(height * scale)}px` })
    return standaloneSvg(drawing, level.name, (url) => dataAt(project, url))
  } finally {
    stage.remove()
  }
}

async function dataOf(blob: Blob): Promise<string> {
  const reader = new FileReader()
  await new Promise((resolve, reject) => {
    Object.assign(reader, { onload: resolve, onerror: () => reject(reader.error) })
    reader.readAsDataURL(blob)
  })
  return String(reader.result)
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: await dataOf(svg) })
  await image.decode()
  const [width = 1, height = 1] = [image.width, image.height].map((side) => (side * PNG_SIDE) / SVG_SIDE)
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height)
  return canvas.convertToBlob()
}

/** Saves the puzzle as it is printed, with nothing of its answer. */
export async function saveBoard(level: Level, extension: 'png' | 'svg'): Promise<void> {
  await reportingFaults('The board was not saved', async () => {
    const svg = new Blob([await svgOf(level)], { type: 'image/svg+xml' })
    const [, base64 = ''] = (await dataOf(extension === 'png' ? await pngOf(svg) : svg)).split(',')
    await saveAs(level.name, extension, (target) => files.savePicture({ ...target, base64 }))
  })
}
