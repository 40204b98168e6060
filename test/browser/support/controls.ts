import type { Locator, Page } from 'playwright-core';

export const buttonIn = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

export const press = (page: Page, name: string) => buttonIn(page, name).click();

export async function submitCredentials(page: Page, email: string, password: string) {
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}
