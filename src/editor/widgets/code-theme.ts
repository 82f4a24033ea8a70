import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'

const FONT = 'ui-monospace, "SF Mono", "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace'
const underline = (token: string): Record<string, string> => ({
  backgroundImage: 'none',
  paddingBottom: '0',
  textDecoration: `underline wavy var(${token})`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
})

/** Every colour is a token, so one theme serves for light and dark. */
export const codeTheme: Extension = EditorView.theme({
  '&': { height: '100%', background: 'var(--input)', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: FONT, lineHeight: '20px', fontVariantLigatures: 'none' },
  '.cm-content': { padding: '8px 0 40px', caretColor: 'var(--text)', userSelect: 'text' },
  '.cm-line': { padding: '0 12px 0 8px' },
  '.cm-gutters': { border: 'none', background: 'var(--input)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '34px', fontSize: '11.5px' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'rgb(var(--tint) / 10%)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--selected)' },
  '.cm-searchMatch': { background: 'none', outline: '1px solid var(--warn)' },
  '.cm-searchMatch-selected': { background: 'var(--selected)', outlineWidth: '2px' },
  '.cm-lintRange-error': underline('--bad'),
  '.cm-lintRange-warning': underline('--warn'),
  '.cm-lint-marker': { width: '10px', height: '10px', marginTop: '2px' },
  '.cm-tooltip': {
    maxWidth: '440px',
    overflow: 'hidden',
    border: '1px solid var(--line)',
    borderRadius: '8px',
    background: 'var(--popup)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-diagnostic': { padding: '6px 10px' },
  '.cm-diagnostic-error': { borderLeft: '3px solid var(--bad)' },
  '.cm-diagnostic-warning': { borderLeft: '3px solid var(--warn)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: FONT, maxHeight: '200px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { display: 'flex', padding: '4px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--selected)', color: 'var(--text)' },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
  '.cm-completionDetail': { marginLeft: 'auto', paddingLeft: '16px', color: 'var(--muted)', fontStyle: 'normal' },
  '.cm-panels': { zIndex: '1', background: 'var(--panel)', color: 'var(--text)' },
  '.cm-panels-top': { borderBottom: '1px solid var(--line)' },
  '.cm-panel.cm-search': { padding: '4px 32px 4px 8px' },
  '.cm-panel.cm-search label': {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '3px',
    fontSize: '12px',
    verticalAlign: 'middle',
  },
  '.cm-panel.cm-search [name=close]': {
    top: '8px',
    width: '26px',
    height: '26px',
    fontSize: '18px',
    textAlign: 'center',
  },
  '.cm-panel.cm-search [name=select]': { display: 'none' },
  '.cm-textfield::placeholder': { color: 'var(--muted)' },
  '.cm-textfield, .cm-button': { height: '26px', padding: '0 9px', borderRadius: '7px', fontSize: '12px' },
  '.cm-textfield': { border: '1px solid var(--line)', background: 'var(--input)' },
  '.cm-button, .cm-button:active': { border: 'none', background: 'var(--raised)' },
})
