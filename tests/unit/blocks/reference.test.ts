import { describe, expect, test } from 'vitest'
import { allLevels } from '@/core/project/lookup'
import { countOf, prove } from '@/core/proof'
import { readSource } from '@/formats/import'
import { kinds } from '@/kinds/rules'
import { hasReferenceData, referenceRows, referenceText } from '../../support/reference'

function answers(name, metric) {
  const { project } = readSource({ path: name, text: referenceText(name) }, { metric })
  return allLevels(project).map((level) => {
    const proof = prove(level, kinds)
    const count = countOf(level, kinds)
    return [proof.type === 'unsolvable' ? -1 : proof.optimal && proof.moves, count.complete && count.total]
  })
}

describe.skipIf(!hasReferenceData)('published answers', () => {
  test.each([
    ['slide/rush-hardest.txt', 1022],
    ['slide/rush-spread.txt', 3419],
  ])('%s gives its moves and states', (name, rows) => {
    const published = referenceRows(name).map(([moves, , states]) => [Number(moves), Number(states)])
    expect(published).toHaveLength(rows)
    expect(answers(name)).toEqual(published)
  })

  test.each([
    ['path', 3],
    ['slide', 4],
    ['step', 5],
  ])('the Klotski layouts match by %s', (metric, column) => {
    const name = 'slide/klotski-classic40.tsv'
    const published = referenceRows(name)
      .slice(1)
      .map((row) => [Number(row[column]), Number(row[6])])
    expect(published).toHaveLength(40)
    expect(answers(name, metric)).toEqual(published)
  })
})
