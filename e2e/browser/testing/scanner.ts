import type { Page } from 'playwright-core';

export const PARCEL_SCAM =
  'Royal Mail: your parcel is on hold. Pay the £1.45 fee within 24 hours at https://royalmail-redelivery.top/pay';
export const ORDINARY_MESSAGE = 'Lunch is at one tomorrow, in the usual place. I will bring the photos.';
export const NEW_NUMBER_MESSAGE = 'Hi Mum, this is my new number, my phone broke.';

export const toastOf = (page: Page) => page.getByRole('region', { name: 'Notifications' });

export const resultOf = (page: Page) =>
  page.locator('section[aria-labelledby]:not(#cyber-map)').filter({ has: page.locator('dl') });

export async function submit(page: Page, content: string) {
  await page.getByRole('textbox').fill(content);
  await page.locator('[type=submit]').click();
}

/** Does `action`, and gives the server's answer once the page shows it. */
export async function answerTo(page: Page, action: () => Promise<unknown>) {
  const [response] = await Promise.all([page.waitForResponse('/api/scan'), action()]);
  const answer = await response.json();
  await resultOf(page).getByText(answer.analysis).waitFor();
  return answer;
}

export const scan = (page: Page, content: string) => answerTo(page, () => submit(page, content));

export async function chooseLanguage(page: Page, name: string) {
  await page.getByRole('banner').locator('[aria-haspopup=menu]').first().click();
  await page.getByRole('menuitemradio', { name }).click();
}

export async function scansLeft(page: Page) {
  return page.evaluate(async () => (await (await fetch('/api/scan/quota')).json()).remaining);
}
