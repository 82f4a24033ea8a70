import type * as Rapier from '@dimforge/rapier2d-deterministic-compat'

let loading: Promise<void> | undefined
let loaded: typeof Rapier | undefined

/** The only import of Rapier's code, so that it is a chunk of its own. */
export function loadEngine(): Promise<void> {
  loading ??= import('@dimforge/rapier2d-deterministic-compat')
    .then(async (rapier) => {
      await rapier.init()
      loaded = rapier
    })
    .catch((fault: unknown) => {
      loading = undefined
      throw fault
    })
  return loading
}

export function engine(): typeof Rapier {
  if (!loaded) throw new Error('The physics engine was used before it was loaded.')
  return loaded
}
