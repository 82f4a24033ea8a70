import { runInNewContext } from 'node:vm'
import { parseXml } from '@rgrove/parse-xml'
import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { gameOf } from '@/formats/export/game'
import { EXAMPLES } from '@/formats/template/examples'
import { renderTemplate, renderWhole } from '@/formats/template/render'
import { bundle, projectOf, proofOf, sample, sampleKinds, textOf } from '../../support/exports'
import { keypad, level, pack, TWO_MOVES } from '../../support/fixtures'

const ODD = `"Q" 'a' \\ </script> $& \${x} {y} */ , ; 😀 日本語\ttab\nline`
const shippedOf = (project) => gameOf(project, proofOf, sampleKinds)
const named = (...names) =>
  shippedOf(
    projectOf([
      pack(
        'docks',
        names.map((_, at) => keypad(`l${at}`)),
      ),
    ]),
  )
/** Any text at all, even what the editor would tidy. */
function withNames(...names) {
  const shipped = named(...names)
  for (const [at, name] of names.entries()) shipped.game.packs[0].levels[at].name = name
  return shipped
}
const render = (name, text, shipped = withNames('Dawn')) => renderWhole({ path: `${name}.liquid`, text }, shipped)
const output = (...given) => render(...given).files[0].text
const paths = (...given) => render(...given).files.map(({ path }) => path)
const perLevel = (file, body = 'x') => `---\neach: level\nfile: ${file}\n---\n${body}`
const forAnyName = (check) =>
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: fc.constantFrom(...ODD) })), check),
    { seed: 1, numRuns: 60, examples: [[ODD]] },
  )

describe('files', () => {
  test('a bare template is named after its file, and has the data of the JSON export', () => {
    const made = render('levels.json', '{{ project | json }}', shippedOf(sample()))
    const { files } = bundle('json', sample())
    expect(JSON.parse(textOf(made, 'levels.json'))).toEqual(JSON.parse(files[0].text))
    expect(made.files.slice(1)).toEqual(files.slice(1))
  })

  test('headers give a file for each pack and each level, and blank ones are not written', () => {
    const text = `${perLevel('{{ pack.id }}/{{ level.number }}.txt', '{% if level.number > 1 %}x{% endif %}')}\n---\neach: pack\n---\n{{ pack.number }}`
    const made = render('game.txt', text, withNames('a', 'b'))
    expect(made.files.map(({ path }) => path)).toEqual(['docks/2.txt', 'docks.txt'])
    expect(made).toMatchObject({ levels: 1, skipped: ['l0'], notes: [expect.stringContaining('docks/1.txt')] })
  })

  test("YAML's own fences are no header", () => {
    expect(output('a.yaml', '---\nname: x\n---\nname: y\n')).toBe('---\nname: x\n---\nname: y\n')
  })

  test("users' text makes a portable name, and never a folder", () => {
    const names = ['../../up', '/root', 'CON', 'a:b?', '..', '', 'end. ', '日本語😀', 'x'.repeat(300)]
    expect(paths('a', perLevel('{{ level.name }}.txt'), withNames(...names))).toEqual(
      ['_..-..-up', '-root', '_CON', 'a-b-', '_..', '_', 'end. ', '日本語😀', 'x'.repeat(60)].map(
        (stem) => `${stem}.txt`,
      ),
    )
    expect(paths('a', perLevel('{{ level.name }}/a.txt'), withNames('..'))).toEqual(['_._/a.txt'])
  })

  test.each(['../a.txt', '/a.txt', 'C:\\a.txt', 'a/../../b.txt', '{{ "../a" | raw }}', '.git/config', 'images/a.json'])(
    'the name %s is refused',
    (file) => expect(() => render('a', perLevel(file))).toThrow(/^line 3: /),
  )

  test('names that clash, if only by case, are refused, and fileStem never clashes', () => {
    expect(() => render('a', perLevel('{{ level.name }}.txt'), withNames('Dawn', 'dawn'))).toThrow(
      'Both level "Dawn" and level "dawn"',
    )
    expect(() => render('a', perLevel('{{ level.name }}/{{ level.id }}'), withNames('A', 'a'))).toThrow('Both')
    const project = projectOf([pack('p', [keypad('a'), keypad('A')])])
    const made = paths('a.txt', '---\neach: level\n---\nx', shippedOf(project))
    expect(new Set(made.map((path) => path.toLowerCase())).size).toBe(2)
  })
})

describe('escaping', () => {
  const name = '{{ levels[0].name }}'

  test('JSON holds any name, however the template writes it', () =>
    forAnyName((given) => {
      const text = `{% assign a = levels[0].name | json %}{% capture b %}${name}{% endcapture %}{% capture c %}"${name}"{% endcapture %}
        ["${name}", {{ levels[0].name | json }}, {{ a }}, "{{ b }}", {{ b | json }}, {{ c }}, {{ c | raw }}, "{% echo levels[0].name %}"]`
      expect(JSON.parse(output('a.json', text, withNames(given)))).toEqual(Array(8).fill(given))
    }))

  test.each([',', ';', '\t'])('CSV parted by %j holds any name, with or without quotes', (delimiter) =>
    forAnyName((given) => {
      const row = [`a${name}`, `"b ${name} ""c"""`, `d ${name} ${name}`, '{{ levels[0].name | json }}'].join(delimiter)
      expect(Papa.parse(output('a.csv', row, withNames(given)), { delimiter, newline: '\n' }).data).toEqual([
        [`a${given}`, `b ${given} "c"`, `d ${given} ${given}`, JSON.stringify(given)],
      ])
    }),
  )

  test('a formula is kept from running unless the header says so', () => {
    const [text, shipped] = [
      '{% for l in levels %}{{ l.name }},{{ -1 }}\n{% endfor %}',
      withNames('=1+1', '@a,b', '-2'),
    ]
    expect(output('a.csv', text, shipped)).toBe(`'=1+1,-1\n"'@a,b",-1\n-2,-1\n`)
    expect(render('a.csv', text, shipped).notes.join()).toContain('2 cells')
    expect(output('a.csv', `---\nescape: plain-csv\n---\n${text}`, shipped)).toBe('=1+1,-1\n"@a,b",-1\n-2,-1\n')
  })

  test('XML holds any name, and is not escaped twice', () =>
    forAnyName((given) => {
      const { root } = parseXml(output('a.xml', `<a b="${name}" c='${name}'>${name}</a>`, withNames(given)))
      expect([root.attributes.b, root.attributes.c, root.text]).toEqual([given, given, given])
      const section = parseXml(
        output('a.xml', `<a b="${name}"><![CDATA[${name}]]>${name}</a>`, withNames(`${given}]]>`)),
      )
      expect(section.root.text).toBe(`${given}]]>`.repeat(2))
      expect(output('a.xml', '{{ "<" | escape }}')).toBe('&lt;')
    }))

  test('JavaScript holds any name, in a page too', () =>
    forAnyName((given) => {
      const code = `/* ${name} */ ["${name}", '${name}', \`${name}\`, {{ levels[0].name | json }}]`
      const page = output('a.html', `<script>${code}</script>`, withNames(given))
      expect(page.match(/</g)).toHaveLength(2)
      for (const script of [output('a.js', code, withNames(given)), page.slice(8, -9)])
        expect([...runInNewContext(script)]).toEqual(Array(4).fill(given))
    }))

  test('a record between quotes is a text that holds its JSON', () =>
    forAnyName((given) => {
      const [shipped, quoted] = [withNames(given), ['"{{ levels[0] }}"', '"{{ levels[0] | json }}"']]
      const texts = [
        ...JSON.parse(output('a.json', `[${quoted}]`, shipped)),
        ...runInNewContext(output('a.js', `[${quoted}, '{{ levels[0] | json }}']`, shipped)),
      ]
      expect(texts.map((text) => JSON.parse(text).name)).toEqual(Array(5).fill(given))
    }))

  test('a filter for text sees a record as JSON', () => {
    const text = '{{ levels | join: ";" }};{{ "" | append: levels[0] }};{{ levels[0] | strip }}'
    const texts = output('a.txt', text, withNames('a', 'b')).split(';')
    expect(texts.map((each) => JSON.parse(each).name)).toEqual(['a', 'b', 'a', 'a'])
  })

  test.each([
    ['a.c', `"${name}"`, 'a"\\\n\x012é*/What??!', String.raw`"a\"\\\n\0012é*\057What?\077!"`],
    [
      'a.py',
      `'${name}', {{ true }}, {{ levels[0].board.solution }}`,
      `it's "é"`,
      String.raw`'it\'s \"é\"', True, [2,4,1]`,
    ],
    ['a.lua', `"${name}" {{ levels[0].board.solution }}`, 'a"\\\n\x01é', String.raw`"a\"\\\n\001é" {2,4,1}`],
    ['a.tres', `"${name}"`, 'a"\\\n\x01é', String.raw`"a\"\\\n\u0001é"`],
    [
      'a.yaml',
      `a: ${name}\nb: "${name}"\nc: '${name}'\n`,
      `no: "it's"`,
      `a: "no: \\"it's\\""\nb: "no: \\"it's\\""\nc: 'no: "it''s"'\n`,
    ],
    ['a.yaml', `${name}: [${name}, 1]\nb: it's ${name}`, 'no', `"no": ["no", 1]\nb: it's no`],
    ['a.html', `<b>${name}</b>{{ levels[0].name | raw }}`, '<i>', '<b>&lt;i&gt;</b><i>'],
  ])('%s: %j', (file, text, given, expected) => expect(output(file, text, withNames(given))).toBe(expected))
})

describe('mistakes', () => {
  test.each([
    ['{{ level.nmae }}', 'line 5: A level has no "nmae". Did you mean "name"? (In level "Dawn".)'],
    ['\n{% if level.nmae %}{% endif %}', 'line 6: A level has no "nmae"'],
    ['{% assign a = levls %}', 'line 5: There is no variable "levls"'],
    ['{{ levels | map: "nmae" }}', 'line 5: A level has no "nmae"'],
    ['{{ levels | where: "knid", "grid" }}', 'line 5: A level has no "knid"'],
    ['{{ level.board.rws }}', 'line 5: There is no "level.board.rws"'],
    ['\n\n{{ level.name | upcsae }}', 'line 7: There is no filter "upcsae"'],
    ['{% liquid\n assign a = 1\n echo b\n%}', 'line 7: There is no variable "b"'],
    ['\n{% for a in levels %}\n', 'line 6: {% for a in levels %} has no {% endfor %}'],
    ['\n{% for a in levels limt: 2 %}{% endfor %}', 'line 6: A loop has no "limt"'],
    ['{% if level.kind = "grid" %}{% endif %}', 'line 5: Liquid cannot read this. Compare with =='],
    ['\n{{ level.name', 'line 6: This {{ has no closing }}'],
    ['{\n"a": {{ level.name }}\n}', 'line 6: a.json would not be valid JSON. This text needs quotes'],
    ['[\n{%- for a in levels -%}\n1,\n{% endfor %}\n]', 'line 7: a.json would not be valid JSON. A comma follows'],
    ['{\n"a": 1\n"b": 2\n}', 'line 6: a.json would not be valid JSON. A comma is missing'],
    ['{{ "now" | date: "%Y" }}', 'always gives the same files'],
    ['{{ levels | sample }}', 'always gives the same files'],
    ['x\n---\nfile: b\neahc: pack\n---\n', 'line 8: A header has no "eahc"'],
    ['x\n---\neach: levels\n---\n', 'line 7: "levels" is not one of'],
  ])('%j', (body, message) => expect(() => render('a', perLevel('a.json', body))).toThrow(message))

  test('a loop knows its place and its parent', () => {
    const text = '{% for a in (1..2) %}{% for b in packs %}{{ forloop.parentloop.index }}{% endfor %}{% endfor %}'
    expect(output('a.txt', text)).toBe('12')
  })

  test("a board's parts and the template's own variables may be asked for", () => {
    const text = '{% if seen or levels[0].board.rows %}no{% endif %}{% assign seen = 1 %}{{ project.ruleSets.size }}'
    expect(output('a.txt', text)).toBe('0')
  })
})

describe('limits', () => {
  test.each(['include "package.json"', 'render "package.json"', 'layout "package.json"'])('%s is refused', (tag) =>
    expect(() => render('a.txt', `{% ${tag} %}`)).toThrow('line 1: A template cannot read other files'),
  )

  test.each(['project.constructor', 'levels.__proto__', 'levels.map', 'forloop.constructor', 'made.pieces', 'process'])(
    '%s cannot be read',
    (path) => {
      const text = `{% assign made = 1 | json %}{% for a in levels %}{{ ${path} }}{% endfor %}`
      expect(() => render('a.txt', text)).toThrow(/no (variable )?"/)
    },
  )

  test('drafts, notes, status and properties for the editor cannot be reached', () => {
    const fields = { status: 'review', properties: { remark: 'SECRET' } }
    const levelProperties = [{ name: 'remark', type: 'text', editorOnly: true }]
    const packs = [pack('p', [level('a', TWO_MOVES, fields), level('SECRET', TWO_MOVES, { draft: true })])]
    const shipped = shippedOf(projectOf(packs, { levelProperties }))
    expect(output('a.txt', '{{ project }}{{ levels }}{{ levels[0].pack }}', shipped)).not.toContain('SECRET')
    for (const path of ['notes', 'status', 'analytics', 'properties.remark', 'pack.notes'])
      expect(() => render('a.txt', `{{ levels[0].${path} }}`, shipped)).toThrow('has no')
  })

  test.each([
    '{% for a in (1..999999999999) %}{% endfor %}',
    '{% for a in (1..9999) %}{% for b in (1..9999) %}{% endfor %}{% endfor %}',
    '{% assign s = "x" %}{% for a in (1..99) %}{% assign s = s | append: s %}{% endfor %}',
    '{% capture s %}x{% endcapture %}{% for a in (1..99) %}{% capture s %}{{ s }}{{ s }}{% endcapture %}{% endfor %}',
    '{% assign s = levels %}{% for a in (1..99) %}{% assign s = s | push: s %}{% endfor %}{{ s }}',
    '{% for a in (1..999999) %}{{ project }}{% endfor %}',
  ])('%s is stopped', (text) => expect(() => render('a.txt', `\n${text}`)).toThrow('line 2: The template was stopped'))

  test('long work pauses', () => {
    const work = renderTemplate({ path: 'a.txt', text: '{% for a in (1..9999) %}x{% endfor %}' }, withNames('a'))
    expect([...work].length).toBeGreaterThan(10)
  })
})

describe('examples', () => {
  const made = (id, shipped) => {
    const { fileName, text } = EXAMPLES.find((each) => each.id === id)
    return renderWhole({ path: fileName, text }, shipped)
  }
  const shipped = shippedOf(sample())
  const levels = shipped.game.packs.flatMap((each) => each.levels)

  test('JSON and CSV have every board of the sample', () => {
    const boards = levels.map(({ board }) => board)
    const json = JSON.parse(textOf(made('json', shipped), 'levels.json'))
    expect(json.packs.flatMap((each) => each.levels.map(({ board }) => board))).toEqual(boards)
    const { data, errors } = Papa.parse(textOf(made('csv', shipped), 'levels.csv').trim(), { header: true })
    expect([data.map(({ board }) => JSON.parse(board)), errors]).toEqual([boards, []])
  })

  test("Godot's resources set what their scripts declare, and every path leads to a file", () => {
    const godot = made('godot', shipped)
    const resources = godot.files.filter(({ path }) => path.endsWith('.tres'))
    expect(resources).toHaveLength(levels.length + shipped.game.packs.length)
    const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found)
    for (const { text } of resources) {
      const script = textOf(godot, /path="\.\.\/(.*?)"/.exec(text)[1])
      expect(all(text, /^(\w+) = /gm)).toEqual(['script', ...all(script, /^@export var (\w+)/gm)])
    }
    expect(all(textOf(godot, 'puzzle_loader.gd'), /"([^"]*\.tres)"/g).sort()).toEqual(
      resources.map(({ path }) => path).sort(),
    )
  })
})
