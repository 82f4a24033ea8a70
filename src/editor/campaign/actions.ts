import { shipGame } from '@/core/campaign/ship'
import { InputError } from '@/core/text/input-error'
import { kinds } from '@/kinds/rules'
import { proofOf } from '../solving/results'
import { requirePars } from '../solving/waiting'
import { projectOf } from '../state/document'
import { useView } from '../state/view'

export async function startCampaign(): Promise<void> {
  const project = projectOf()
  if (!(await requirePars(project))) return
  const campaign = shipGame(project, proofOf, kinds)
  if (campaign.packs.length === 0) throw new InputError('There is no finished level to play yet.')
  useView.setState({ campaign, playing: undefined })
}
