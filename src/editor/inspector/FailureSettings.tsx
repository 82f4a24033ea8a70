import type { ReactNode } from 'react'
import { canFail, describeFailure, failuresToLock, locksAtOnce, stakesOf } from '@/core/play/stakes'
import { updateConfig } from '@/core/project/edits'
import type { Config, Level, Penalty } from '@/core/project/schema'
import { kinds } from '@/kinds/rules'
import { ChoiceField, NumberField, Section, SwitchField, sharedValue } from '@/ui/fields/Field'
import { edit } from '../state/document'
import { configField } from './config-form'

const PENALTY_NAMES: Record<Penalty, string> = {
  None: 'None',
  Damage: 'Damage',
  Stress: 'Stress',
  Trapped: 'Trapped',
  SpawnEnemy: 'Spawn enemy',
  LockPermanent: 'Lock permanently',
}

/** A penalty that is not here has no value. */
const VALUE_UNITS: Partial<Record<Penalty, string>> = {
  Damage: 'health',
  Stress: 'stress',
  Trapped: 'strength',
  SpawnEnemy: 'enemies',
}

const FIRST_VALUES: Partial<Record<Penalty, number>> = { Damage: 10, Stress: 10, SpawnEnemy: 1 }

/** A penalty with no value would do nothing, so it starts with one. */
function choosePenalty(levels: readonly Level[], penalty: Penalty): void {
  const fields = ({ config }: Level): Partial<Config> => ({
    penalty,
    penaltyValue: config.penaltyValue || (FIRST_VALUES[penalty] ?? 0),
  })
  edit(
    'Change the penalty',
    updateConfig(
      levels.map(({ id }) => id),
      fields,
    ),
  )
}

/** A field shows if it matters to any of the levels. */
export function FailureSettings({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const failing = levels.flatMap((level) =>
    canFail(level, kinds.get(level.kind)) ? stakesOf(level, kinds.get(level.kind)) : [],
  )
  const penalty = configField(levels, 'penalty', 'the penalty')
  const sentence = sharedValue(levels, (level) => describeFailure(level, kinds.get(level.kind)))
  return (
    <Section title="Failure">
      <NumberField
        label="Time limit"
        zero="Unlimited"
        unit="s"
        allowsDecimals
        {...configField(levels, 'timeLimit', 'the time limit')}
      />
      {failing.length > 0 && (
        <ChoiceField
          label="Penalty"
          choices={PENALTY_NAMES}
          value={penalty.value}
          onCommit={(value) => choosePenalty(levels, value)}
        />
      )}
      {failing.some((stakes) => VALUE_UNITS[stakes.penalty]) && (
        <NumberField
          label="Penalty value"
          unit={penalty.value && VALUE_UNITS[penalty.value]}
          allowsDecimals
          {...configField(levels, 'penaltyValue', 'the penalty value')}
        />
      )}
      {failing.some((stakes) => stakes.penalty !== 'LockPermanent') && (
        <SwitchField label="Resettable" {...configField(levels, 'resettable', 'whether the level resets')} />
      )}
      {failing.some((stakes) => !locksAtOnce(stakes)) && (
        <NumberField label="Attempts" zero="Unlimited" {...configField(levels, 'maxAttempts', 'the attempts')} />
      )}
      {failing.some((stakes) => failuresToLock(stakes) !== 1) && (
        <NumberField
          label="Reset delay"
          zero="At once"
          unit="s"
          allowsDecimals
          {...configField(levels, 'resetDelay', 'the reset delay')}
        />
      )}
      <p className="note failure-sentence" role="status">
        {sentence ?? 'These levels differ in what happens to a player who fails.'}
      </p>
    </Section>
  )
}
