import { config } from 'zod'

// Imported before any schema is built: the content policy forbids the `eval` that zod would otherwise probe for.
config({ jitless: true })
