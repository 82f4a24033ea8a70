// Apart from the contract, so that the preload script stays free of zod.
export const CALL_CHANNEL = 'puzzlewright:call'
export const EVENT_CHANNEL = 'puzzlewright:event'
export const BRIDGE_NAME = 'puzzlewrightBridge'
