// Drawn here, so that the welcome screen loads no content to show them.
import type { ReactNode } from 'react'
import styles from './start-pictures.module.css'

function Scene({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <svg className={styles.scene} viewBox="0 0 160 100" aria-hidden>
      {children}
    </svg>
  )
}

export function LevelPackPicture(): ReactNode {
  return (
    <Scene>
      <rect className={styles.card} x="26" y="10" width="80" height="80" rx="7" />
      <rect className={styles.red} x="31" y="42" width="34" height="16" rx="4" />
      <rect className={styles.blue} x="67" y="15" width="16" height="43" rx="4" />
      <rect className={styles.green} x="49" y="69" width="52" height="16" rx="4" />
      <rect className={styles.gold} x="31" y="15" width="34" height="16" rx="4" />
      <path className={styles.trail} d="M91 50h38" />
      <path className={styles.line} d="m127 43 7 7-7 7" />
    </Scene>
  )
}

export function OwnRulesPicture(): ReactNode {
  return (
    <Scene>
      <rect className={styles.card} x="35" y="10" width="90" height="30" rx="6" />
      <circle className={styles.blue} cx="50" cy="25" r="9" />
      <rect className={styles.gold} x="71" y="16" width="18" height="18" rx="3" />
      <path className={styles.line} d="M65 10v30m30-30v30m-20 8 5 5 5-5" />
      <rect className={styles.card} x="35" y="60" width="90" height="30" rx="6" />
      <path className={styles.line} d="M65 60v30m30-30v30" />
      <circle className={styles.blue} cx="80" cy="75" r="9" />
      <rect className={styles.gold} x="101" y="66" width="18" height="18" rx="3" />
    </Scene>
  )
}

export function EscapeRoomPicture(): ReactNode {
  return (
    <Scene>
      <path className={styles.line} d="M56 28c24 0 16 22 40 22M56 72c24 0 16-22 40-22h6" />
      <rect className={styles.card} x="16" y="13" width="40" height="30" rx="6" />
      <path className={styles.key} d="M33 28h15m-1 0v5m-6-5v4m-8-4a5 5 0 1 0-10 0 5 5 0 0 0 10 0" />
      <rect className={styles.card} x="16" y="57" width="40" height="30" rx="6" />
      <path className={styles.line} d="M25 66h22m-22 6h22m-22 6h13" />
      <path className={styles.shackle} d="M112 42v-9a11 11 0 0 1 22 0v9" />
      <rect className={styles.blue} x="102" y="40" width="42" height="34" rx="7" />
      <path className={styles.hole} d="M123 49a5 5 0 0 0-2 9.5V66h4v-7.5a5 5 0 0 0-2-9.5" />
    </Scene>
  )
}

const PIN = 'm0 0c-6-7-9-11-9-16a9 9 0 0 1 18 0c0 5-3 9-9 16'
const PINS = [
  [26, 80],
  [66, 36],
  [134, 62],
] as const

export function TeamQuestPicture(): ReactNode {
  return (
    <Scene>
      <ellipse className={styles.pond} cx="80" cy="74" rx="24" ry="12" />
      <circle className={styles.green} cx="26" cy="28" r="10" />
      <circle className={styles.green} cx="112" cy="20" r="8" />
      <circle className={styles.green} cx="126" cy="84" r="6" />
      <path className={styles.trail} d="M26 82c22-2 14-40 40-44s36 28 68 26" />
      {PINS.map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <path className={styles.red} d={PIN} />
          <circle className={styles.hole} cy="-16" r="3.5" />
        </g>
      ))}
    </Scene>
  )
}
