import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands'
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language'
import { lintGutter, setDiagnostics } from '@codemirror/lint'
import { EditorView, highlightActiveLine, keymap, lineNumbers, tooltips } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { clamp } from '@/core/grid'
import { codeTheme } from '@/editor/widgets/code-theme'
import type { Mistake } from './use-rendered'

const liquid = StreamLanguage.define<{ open?: 'keyword' | 'variableName' }>({
  startState: () => ({}),
  token(stream, state): string | null {
    if (!state.open) {
      if (stream.sol() && stream.match(/^---\s*$|^(file|each|escape):/)) return 'meta'
      if (stream.match('{{')) state.open = 'variableName'
      else if (stream.match('{%')) state.open = 'keyword'
      else {
        stream.match(/^.[^{]*/s)
        return null
      }
    }
    const token = state.open
    if (stream.match(token === 'keyword' ? /^.*?%\}/ : /^.*?\}\}/)) state.open = undefined
    else stream.skipToEnd()
    return token
  },
})

const highlighting = HighlightStyle.define([
  { tag: tags.meta, color: 'var(--muted)', fontWeight: '700' },
  { tag: tags.keyword, color: 'var(--warn)' },
  { tag: tags.variableName, color: 'var(--accent-text)' },
])

interface Handlers {
  onChange(text: string): void
  onSave(): void
}

export function openEditor(parent: HTMLElement, doc: string, { onChange, onSave }: Handlers): EditorView {
  const save = (): boolean => {
    onSave()
    return true
  }
  return new EditorView({
    parent,
    doc,
    extensions: [
      lintGutter(),
      lineNumbers(),
      highlightActiveLine(),
      history(),
      keymap.of([{ key: 'Mod-s', run: save }, ...historyKeymap, ...defaultKeymap]),
      liquid,
      syntaxHighlighting(highlighting),
      codeTheme,
      EditorView.lineWrapping,
      tooltips({ position: 'absolute', tooltipSpace: ({ dom }) => dom.getBoundingClientRect() }),
      EditorView.contentAttributes.of({ 'aria-label': 'The template', 'data-takes-keys': '', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  })
}

/** As a step of its own, so that Undo brings back what was there. */
export function showText(view: EditorView, text: string): void {
  const { doc, selection } = view.state
  if (doc.toString() === text) return
  view.dispatch({
    changes: { from: 0, to: doc.length, insert: text },
    selection: { anchor: Math.min(selection.main.head, text.length) },
    annotations: isolateHistory.of('full'),
  })
}

const lineOf = ({ state: { doc } }: EditorView, line: number): { from: number; to: number } =>
  doc.line(clamp(line, 1, doc.lines))

export function markMistake(view: EditorView, mistake: Mistake | undefined): void {
  const marks = (mistake ? [mistake] : []).map(({ line, reason }) => {
    const { from, to } = lineOf(view, line)
    const indent = Math.max(0, view.state.sliceDoc(from, to).search(/\S/))
    return { from: from + indent, to, severity: 'error' as const, message: reason }
  })
  view.dispatch(setDiagnostics(view.state, marks))
}

export function goToLine(view: EditorView, line: number): void {
  const anchor = lineOf(view, line).to
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
  view.focus()
}

export function insertText(view: EditorView, text: string): void {
  view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true })
  view.focus()
}
