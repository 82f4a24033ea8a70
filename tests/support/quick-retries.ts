/**
 * At each retry of an assertion, Playwright describes the whole page in case it is the last, which is a tenth of the
 * page's work. It has no option for that, so this reaches inside it. If its insides change, the tests only get slower.
 * PUZZLEWRIGHT_DESCRIBE=1 keeps the descriptions in the reports of failures.
 */
export function quickenRetries(page) {
  if (process.env.PUZZLEWRIGHT_DESCRIBE) return
  const quicken = async () => {
    const world = await page._connection.toImpl(page).mainFrame().context('utility')
    await (await world.injectedScript()).evaluate((script) => {
      script.ariaSnapshotForExpectFailure = () => undefined
    })
  }
  const attempt = () => void quicken().catch(() => undefined)
  page.on('domcontentloaded', attempt)
  attempt()
}
