import type { Page } from 'playwright-core';
import { waitForMail } from '../../support/inbox.ts';
import { findViolations } from './axe.ts';
import { toastOf } from './scanner.ts';

export const PASSWORD = 'walnut ferry lantern';

let accounts = 0;

export const newEmail = () => `reader${++accounts}@example.org`;

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

export const fill = (page: Page, label: string, value: string) =>
  page.getByRole('textbox', { name: label, exact: true }).fill(value);

export const toast = (page: Page, text: string) => toastOf(page).getByText(text).waitFor();

export const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true }).waitFor();

export async function expectAccessible(page: Page) {
  expect(await findViolations(page)).toEqual([]);
}

/** The link in the newest mail to `email` that leads to `path`. */
export async function mailedLink(page: Page, email: string, path: string) {
  const link = new RegExp(`http\\S+${path}#\\S+`);
  return link.exec((await waitForMail(new URL(page.url()).origin, email, link)).text)[0];
}

/** Makes a confirmed account through the API, and opens its profile. */
export async function openProfile(page: Page) {
  const email = newEmail();
  await page.request.post('/api/auth/register', { data: { email, password: PASSWORD }, failOnStatusCode: true });
  const token = (await mailedLink(page, email, 'verify-email')).split('token=')[1];
  await page.request.post('/api/auth/verify-email', { data: { token }, failOnStatusCode: true });
  await page.goto('/profile');
  await page.getByText('This device', { exact: true }).waitFor();
  return email;
}

export async function register(page: Page, email: string) {
  await fill(page, 'Email', email);
  await fill(page, 'Password', PASSWORD);
  await fill(page, 'Confirm password', PASSWORD);
  await page.getByRole('checkbox', { name: 'I agree' }).check();
  await press(page, 'Create Account');
}

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await fill(page, 'Email', email);
  await fill(page, 'Password', password);
  await press(page, 'Sign In');
}
