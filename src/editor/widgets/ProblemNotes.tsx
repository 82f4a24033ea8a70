import type { ReactNode } from 'react'
import type { Place, Problem } from '@/core/checks/problem'
import ui from '@/ui/widgets.module.css'
import { useProblems } from '../solving/problems'
import { ProblemActions } from './ProblemActions'
import styles from './problem-notes.module.css'
import { SeverityIcon } from './Verdict'

interface ProblemNotesProps {
  readonly place: Place
  /** For a form that shows each problem beside the fields that it is about. */
  shows?(problem: Problem): boolean
}

export function ProblemNotes({ place, shows = () => true }: ProblemNotesProps): ReactNode {
  const problems = useProblems().at(place).filter(shows)
  if (problems.length === 0) return null
  return (
    <ul className={styles.notes} aria-label="Problems here">
      {problems.map((problem) => (
        <li key={problem.message} className={ui[problem.severity]}>
          <SeverityIcon severity={problem.severity} />
          <span>
            {problem.message}
            <ProblemActions problem={problem} />
          </span>
        </li>
      ))}
    </ul>
  )
}

/** These are shown beside the story flags, and the rest at the top of the inspector. */
export function isAboutStory({ code, subject, level }: Problem): boolean {
  if (code === 'invalid-tag' || code === 'unusual-tag') return subject !== level?.config.tag
  return ['flag-never-set', 'flag-cycle', 'soft-lock', 'progress-unknown', 'clue-too-late', 'clue-unproven'].includes(
    code,
  )
}
