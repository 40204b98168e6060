import type { Page } from 'playwright-core';

/**
 * Waits for the app to take a prerendered page over. React does so from the outside in: the main
 * heading is in the last part, and that part's effects have run once the page is idle.
 */
export async function started(page: Page) {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('h1') ?? {}).some((key) => key.startsWith('__reactFiber')),
  );
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  return page;
}

/** Waits until nothing on the page stands in for something that is still loading. */
export async function settled(page: Page) {
  await started(page);
  await page.waitForFunction(() => !document.querySelector('.animate-pulse'));
}
