import { messageOf } from '@/core/text/input-error'
import type { Calls, Reply, Service } from './contract'

export type Dispatch = (name: unknown, input: unknown) => Promise<Reply>

/** Turns a service into the one function that a transport needs, with every request checked first. */
export function dispatcherFor<Declared extends Calls>(calls: Declared, service: Service<Declared>): Dispatch {
  return async (name, input) => {
    const call = typeof name === 'string' && Object.hasOwn(calls, name) ? calls[name] : undefined
    const parsed = call?.input.safeParse(input)
    if (!parsed?.success) return { error: 'The editor made a request that the host does not understand.' }
    const handler = service[name as keyof Declared] as (input: unknown) => Promise<unknown>
    try {
      return { value: await handler(parsed.data) }
    } catch (error) {
      return { error: messageOf(error) }
    }
  }
}
