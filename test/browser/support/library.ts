import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { NewTranscription } from '#core/api/endpoints/functions.ts';
import type { User } from '#test/support/user.ts';
import { buttonIn } from './controls.ts';
import { rowOf } from './files.ts';

export const REFUSED = /status of (40\d|50\d)/;

/** Cancelled uploads, oldest first: real records that take no time to transcribe. */
export async function seedFiles(
  user: User,
  names: string[],
  place: Partial<NewTranscription> = {},
) {
  const ids: string[] = [];
  for (const name of names) {
    const { id } = await user.start({ fileName: `${name}.mp3`, ...place });
    await user.api('cancelTranscription', { id });
    ids.push(id);
  }
  return ids;
}

/** `Call 1` to `Call N`. */
export function numbered(name: string, count: number) {
  return Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);
}

export async function firstWorkspaceId(user: User) {
  return (await user.api('listWorkspaces', {})).workspaces[0].id;
}

export async function expectListed(page: Page, names: string[]) {
  const links = page.getByRole('list', { name: 'Transcriptions' }).getByRole('link');
  await expect.poll(() => links.allTextContents()).toEqual(names);
}

export function toastOf(page: Page, ...texts: (string | RegExp)[]): Locator {
  const all = page.locator('[data-sonner-toast]');
  return texts.reduce((toasts, hasText) => toasts.filter({ hasText }), all).first();
}

export async function chooseFromRow(page: Page, name: string, item: string) {
  await rowOf(page, name).getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function pressInDialog(page: Page, name: string) {
  await buttonIn(page.getByRole('dialog'), name).click();
}

export async function submitName(page: Page, name: string) {
  const field = page.getByRole('dialog').getByLabel('Name', { exact: true });
  await field.fill(name);
  await field.press('Enter');
}

export async function actOnSelection(page: Page, name: string) {
  await page.getByRole('group', { name: 'Selected files' }).getByRole('button', { name }).click();
}

export const sidebarOf = (page: Page) => page.getByRole('navigation', { name: 'Library' });

/** A link in the sidebar, by its name and count: `Interviews 2`. */
export const placeOf = (page: Page, name: string) =>
  sidebarOf(page).getByRole('link', { name, exact: true });

export const searchBoxOf = (page: Page) => page.getByRole('searchbox', { name: 'Search' });

/** Stands in for a server that refuses some calls, until the returned function is called. */
export async function refuse(page: Page, address: RegExp, error: string) {
  const json = { success: false, code: 'WRONG_STATE', error };
  await page.route(address, (route) => route.fulfill({ status: 409, json }));
  return () => page.unroute(address);
}
