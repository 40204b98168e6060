import type { Page } from 'playwright-core';

export const OFFLINE = /ERR_(FAILED|INTERNET_DISCONNECTED)|WebSocket/;

/** The server carries the next such request out, but the page never hears. */
export function loseAnswer(page: Page, address: string) {
  return page.route(
    address,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
}
