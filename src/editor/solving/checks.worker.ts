import '@/core/configure-zod'
import { expose } from 'comlink'
import { Mirror } from '@/core/checks/mirror'
import { kinds } from '@/kinds/rules'

expose(new Mirror(kinds))
