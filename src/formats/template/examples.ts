const texts = import.meta.glob<string>('../../../resources/templates/*.liquid', {
  query: '?raw',
  import: 'default',
  eager: true,
})

export interface Example {
  readonly id: string
  readonly label: string
  readonly about: string
  readonly fileName: string
  readonly text: string
}

export const EXAMPLES: readonly Example[] = [
  {
    id: 'json',
    label: 'Plain JSON',
    fileName: 'levels.json.liquid',
    about: 'One file with just the fields that you choose.',
  },
  { id: 'csv', label: 'CSV', fileName: 'levels.csv.liquid', about: 'A row for each level, with its properties.' },
  {
    id: 'godot',
    label: 'Godot 4',
    fileName: 'godot.liquid',
    about: 'A resource for each level and pack, and a loader. It has not been run in Godot.',
  },
].map((example) => ({ ...example, text: texts[`../../../resources/templates/${example.fileName}`] ?? '' }))
