import { readFileSync } from 'node:fs'
import { readProject } from '@/core/project/file'
import { allLevels } from '@/core/project/lookup'
import { prove } from '@/core/proof'
import { gameOf } from '@/formats/export/game'
import { renderTemplate } from '@/formats/template/render'
import { kinds } from '@/kinds/rules'
import { FOUR_MOVES, level, pack, projectText } from '../support/fixtures'
import { ROOT } from '../support/hosts'
import { cpuSeconds, report } from './report'

const RUNAWAY = '{% for a in (1..99999) %}{% for b in (1..99999) %}x{% endfor %}{% endfor %}'

function shippedOf(packCount) {
  const levelsOf = (index) => Array.from({ length: 100 }, (_, at) => level(`l${index}-${at}`, FOUR_MOVES))
  const project = readProject(projectText(Array.from({ length: packCount }, (_, at) => pack(`p${at}`, levelsOf(at)))))
  const proof = prove(allLevels(project)[0], kinds)
  return gameOf(project, () => proof, kinds)
}

export function benchTemplates() {
  const large = shippedOf(100)
  for (const path of ['levels.json.liquid', 'levels.csv.liquid', 'godot.liquid']) {
    const text = readFileSync(`${ROOT}/resources/templates/${path}`, 'utf8')
    const seconds = cpuSeconds(() => [...renderTemplate({ path, text }, large)])
    report(`10,000 levels: ${path}`, `${seconds.toFixed(2)} s of CPU`)
  }
  for (const [count, shipped] of [
    ['100', shippedOf(1)],
    ['10,000', large],
  ]) {
    let isStopped = false
    const seconds = cpuSeconds(() => {
      try {
        for (const _ of renderTemplate({ path: 'a.txt', text: RUNAWAY }, shipped));
      } catch (error) {
        isStopped = /was stopped/.test(error.message)
      }
    })
    report(`${count} levels: a runaway template`, `${seconds.toFixed(2)} s of CPU`, {
      isMet: isStopped,
      text: 'stopped',
    })
  }
}
