import { acceptCompletion, autocompletion } from '@codemirror/autocomplete'
import { defaultKeymap } from '@codemirror/commands'
import { bracketMatching } from '@codemirror/language'
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint'
import { search, searchKeymap } from '@codemirror/search'
import { EditorState, type Extension, type StateEffect, type Text } from '@codemirror/state'
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view'
import { clamp } from '@/core/grid'
import { projectStore } from '@/editor/document/stores'
import { codeTheme } from '@/editor/widgets/code-theme'
import type { Mistake, Place } from '@/kinds/grid/language/game'
import { currentRuleSet } from '../current'
import { completions } from './completion'
import { Draft } from './draft'
import { highlighting, ruleLanguage } from './language'
import { renameAtCursor } from './rename'
import { swatches } from './swatches'
import { hasLevels, pasteWholeGame } from './whole-game'

const MOST_MARKED = 500
/** In pixels: what stays in sight around a line that is gone to. */
const MARGIN = 120

/** The others need several cursors, or are the editor's own shortcuts. */
const SEARCH_KEYS = ['Mod-f', 'F3', 'Escape']

const PHRASES = {
  next: 'Next',
  previous: 'Previous',
  'match case': 'Match case',
  regexp: 'Pattern',
  'by word': 'Whole words',
  replace: 'Replace',
  'replace all': 'Replace all',
  Replace: 'Replace with',
  close: 'Close the search',
}

/** Where each rule set's text was left, by id. */
const usePlaces = projectStore<
  Readonly<Record<string, { readonly cursor: number; readonly scroll: StateEffect<unknown> }>>
>({})

export interface TextEditor {
  readonly view: EditorView
  readonly draft: Draft
  close(): void
}

function onPaste(event: ClipboardEvent, { state }: EditorView): boolean {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!hasLevels(text)) return false
  const { from, to } = state.selection.main
  void pasteWholeGame(text, `${state.sliceDoc(0, from)}${state.sliceDoc(to)}`.trim() === '')
  return true
}

/** Dictation inserts several lines at once. Left to the browser, that can join two other lines of a long text. */
function onBeforeInput({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || !data?.includes('\n')) return false
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true })
  return true
}

/** It has no history of its own: `data-committed` sends Undo and Redo to the project's. */
const extensions: Extension = [
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  bracketMatching({ brackets: '[]' }),
  search({ top: true }),
  autocompletion({ icons: false, override: [(context) => completions(context, currentRuleSet().source)] }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    { key: 'F2', run: renameAtCursor },
    ...searchKeymap.filter(({ key = '' }) => SEARCH_KEYS.includes(key)),
    ...defaultKeymap,
  ]),
  ruleLanguage,
  highlighting,
  swatches,
  codeTheme,
  EditorView.lineWrapping,
  EditorView.cursorScrollMargin.of({ x: 5, y: 40 }),
  tooltips({ position: 'absolute', tooltipSpace: ({ dom }) => dom.getBoundingClientRect() }),
  EditorState.phrases.of(PHRASES),
  EditorView.domEventHandlers({ paste: onPaste, beforeinput: onBeforeInput }),
  EditorView.contentAttributes.of({
    'aria-label': 'The rules as text',
    'data-committed': 'true',
    'data-takes-keys': '',
    tabindex: '0',
  }),
]

/** An editor for the rule set being edited. */
export function openEditor(parent: HTMLElement): TextEditor {
  const { id, source } = currentRuleSet()
  const doc = source.join('\n')
  const place = Object.hasOwn(usePlaces.getState(), id) ? usePlaces.getState()[id] : undefined
  const draft = new Draft(id, source, (spec) => view.dispatch(spec))
  const view: EditorView = new EditorView({
    parent,
    doc,
    selection: { anchor: Math.min(place?.cursor ?? 0, doc.length) },
    scrollTo: place?.scroll,
    extensions,
    dispatchTransactions(transactions): void {
      view.update(transactions)
      for (const transaction of transactions) draft.note(transaction)
    },
  })
  return {
    view,
    draft,
    close(): void {
      draft.close()
      usePlaces.setState({ [id]: { cursor: view.state.selection.main.head, scroll: view.scrollSnapshot() } })
      view.destroy()
    },
  }
}

function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, to } = doc.line(clamp(line, 1, doc.lines))
  return clamp(from + column - 1, from, to)
}

export function goTo(view: EditorView, place: Place): void {
  const anchor = offsetOf(view.state.doc, place)
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: MARGIN }) })
  view.focus()
}

/** They must be the mistakes of the text as it is. The marks then follow the typing until the next ones come. */
export function markMistakes(view: EditorView, mistakes: readonly Mistake[]): void {
  const { doc } = view.state
  const diagnostics = mistakes.slice(0, MOST_MARKED).map((mistake): Diagnostic => {
    const from = offsetOf(doc, mistake)
    const [word = ''] = /^([^\s[\]|]+|.)/u.exec(doc.sliceString(from, doc.lineAt(from).to)) ?? []
    return { from, to: from + word.length, severity: mistake.severity, message: mistake.message }
  })
  view.dispatch(setDiagnostics(view.state, diagnostics))
}
