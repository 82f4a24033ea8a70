/** The exports that a game loads as it starts. */
export const PLAY_TARGETS = { json: 'JSON', template: 'Your own format', unity: 'Unity levels', unreal: 'Unreal' }
export type PlayTarget = keyof typeof PLAY_TARGETS

export const isPlayTarget = (target: string): target is PlayTarget => Object.hasOwn(PLAY_TARGETS, target)
