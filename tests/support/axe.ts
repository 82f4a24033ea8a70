import { AxeBuilder } from '@axe-core/playwright'

/** What axe's default rules find wrong, or only the named `rules`, a line for each. */
export async function axeFaults(page, within, rules) {
  // What is still fading in has less contrast than it will have.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      const { endTime } = animation.effect.getComputedTiming()
      if (endTime < 400) animation.finish()
    }
  })
  // The builder would load axe again twice for each run, which takes longer than the run.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined
  const { violations } = await new AxeBuilder({ page, axeSource })
    // Legacy mode needs no second page, which Electron would refuse.
    .setLegacyMode()
    // What passes is not described.
    .options({ resultTypes: ['violations'], runOnly: rules })
    .include(within)
    .analyze()
  return violations.map(
    ({ id, nodes }) => `${id} at ${nodes[0].target}: ${nodes[0].failureSummary.replace(/\s+/g, ' ')}`,
  )
}
