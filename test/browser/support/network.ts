import type { Page, Route } from 'playwright-core';

export const OFFLINE = /ERR_(FAILED|INTERNET_DISCONNECTED)|WebSocket/;

/** The server carries the next such request out, but the page never hears. */
export function loseAnswer(page: Page, address: string, method?: string) {
  let isLost = false;
  return page.route(address, async (route: Route) => {
    if (isLost || (method && route.request().method() !== method)) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}
