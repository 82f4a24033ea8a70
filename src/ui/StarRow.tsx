import { Star } from 'lucide-react'
import type { ReactNode } from 'react'
import { plural } from '@/core/text/words'

export function StarRow({ earned }: { readonly earned: number }): ReactNode {
  return (
    <span className="stars" role="img" aria-label={plural(earned, 'star')}>
      {[1, 2, 3].map((star) => (
        <Star key={star} className={star <= earned ? 'earned' : undefined} />
      ))}
    </span>
  )
}
