import { readFileSync } from 'node:fs';
import { TOTP } from 'otpauth';
import { eventually } from '../support/client.ts';
import {
  expectAccessible,
  fill,
  heading,
  mailedLink,
  newEmail,
  openProfile,
  PASSWORD,
  press,
  signIn,
  toast,
} from './testing/accounts.ts';
import { PARCEL_SCAM, scan } from './testing/scanner.ts';
import { setUpSite } from './testing/site.ts';

const site = setUpSite();

const PHONE = { viewport: { width: 320, height: 640 } };

/** What a screen reader says after the name of each refused field. */
const refusals = (page) =>
  page
    .locator('[aria-invalid=true]')
    .evaluateAll((fields) =>
      Object.fromEntries(
        fields.map((field) => [
          field.name,
          document.getElementById(field.getAttribute('aria-describedby')).textContent,
        ]),
      ),
    );

test('a guarded page leads to /auth, where each mistake is explained beside its field', async () => {
  site.allowComplaint(/status of 4/);
  const page = await site.open('/profile', { colorScheme: 'dark' });
  await page.getByRole('tab', { name: 'Create Account' }).click();
  await fill(page, 'Email', 'nobody');
  await fill(page, 'Full name (optional)', 'A');
  await fill(page, 'Password', 'abc');
  await press(page, 'Create Account');
  await page.locator('[name=email]:focus').waitFor();
  expect(await refusals(page)).toEqual({
    email: 'Invalid email address',
    fullName: 'Full name must be at least 2 characters',
    password: 'Password must be at least 6 characters',
    confirmPassword: 'Passwords do not match',
    agree: 'You must agree to the terms and conditions',
  });
  await expectAccessible(page);

  await fill(page, 'Email', newEmail());
  await fill(page, 'Full name (optional)', 'Ada Reader');
  await page.getByRole('checkbox').check();
  for (const label of ['Password', 'Confirm password']) await fill(page, label, 'password');
  await press(page, 'Create Account');
  await toast(page, 'Registration failed');
  expect(await refusals(page)).toEqual({ password: expect.stringContaining('Many people use this password.') });

  for (const label of ['Password', 'Confirm password']) await fill(page, label, PASSWORD);
  await press(page, 'Create Account');
  await toast(page, 'Registration successful');
  await page.getByText('This device', { exact: true }).waitFor();
  await expectAccessible(page);
});

test('a forgotten password is reset by a link that works once', async () => {
  site.allowComplaint(/status of 4/);
  const page = await site.open('/auth', PHONE);
  const email = await openProfile(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await press(page, 'Menu');
  await press(page, 'Log Out');
  await toast(page, 'You have been successfully logged out.');

  await page.goto('/auth');
  await press(page, 'Forgot your password?');
  const dialog = page.getByRole('dialog');
  expect(await dialog.getByRole('button', { name: 'Send Reset Link' }).isDisabled()).toBe(true);
  await dialog.getByRole('textbox').fill(` ${email.toUpperCase()}`);
  await press(page, 'Send Reset Link');
  await dialog.getByRole('heading', { name: 'Check your email' }).waitFor();
  await dialog.waitFor({ state: 'detached' });

  const link = await mailedLink(page, email, 'reset-password');
  async function choose(password) {
    await page.goto(link);
    for (const label of ['New password', 'Confirm password']) await fill(page, label, password);
    await press(page, 'Change password');
  }
  await choose('copper meadow violin');
  await toast(page, 'Password changed');
  await choose('granite puffin teapot');
  await heading(page, 'That link did not work');

  await page.goto('/auth');
  await signIn(page, email);
  await toast(page, 'Invalid credentials');
  await signIn(page, email, 'copper meadow violin');
  await toast(page, 'Welcome back');
});

test('with an authenticator app added, signing in takes its code or a recovery code', async () => {
  site.allowComplaint(/status of 4/);
  const page = await site.open('/auth');
  const email = await openProfile(page);
  await press(page, 'Add an authenticator app');
  await fill(page, 'Current password', PASSWORD);
  await press(page, 'Continue');
  await page.getByRole('img', { name: 'QR code' }).evaluate((image) => image.decode());
  await expectAccessible(page);
  const app = new TOTP({ secret: (await page.locator('dialog code').textContent()).replaceAll(' ', '') });
  await fill(page, 'Code', app.generate());
  await press(page, 'Verify');
  await page.getByRole('dialog', { name: 'Recovery codes' }).waitFor();
  const codes = await page.locator('dialog code').allTextContents();
  await press(page, 'Done');

  async function reachSecondStep() {
    await press(page, 'Sign Out');
    await toast(page, 'You have been successfully logged out.');
    await page.goto('/profile');
    await signIn(page, email);
    await heading(page, 'Two-step verification');
  }
  await reachSecondStep();
  await fill(page, 'Code', app.generate({ timestamp: 0 }));
  await press(page, 'Verify');
  await page.getByText('That code is wrong or has expired.').waitFor();
  await expectAccessible(page);
  // A code works once, so this takes the app's next one.
  await fill(page, 'Code', app.generate({ timestamp: Date.now() + 30_000 }));
  await press(page, 'Verify');
  await heading(page, 'My Profile');

  await reachSecondStep();
  await page.getByRole('radio', { name: 'Recovery code' }).check();
  await fill(page, 'Code', codes[0]);
  await press(page, 'Verify');
  await page.getByText(`Unused codes: ${codes.length - 1}`).waitFor();
});

test('two tabs stay signed in through a refresh, and sign out together', async () => {
  const first = await site.open('/auth');
  const context = first.context();
  await context.clock.install();
  await openProfile(first);
  const second = await context.newPage();
  await second.goto('/profile');
  await heading(second, 'My Profile');

  const refreshes = [];
  context.on('response', (response) => response.url().endsWith('/refresh') && refreshes.push(response.status()));
  await Promise.all([
    context.waitForEvent('response', (response) => response.url().endsWith('/refresh')),
    context.clock.fastForward('14:00'),
  ]);
  for (const tab of [first, second]) {
    await tab.reload();
    await heading(tab, 'My Profile');
  }
  expect(new Set(refreshes)).toEqual(new Set([200]));

  await press(first, 'Sign Out');
  await heading(second, 'Access Denied');
});

test('the profile keeps its changes, counts real scans, exports them and is deleted', async () => {
  site.allowComplaint(/status of 4/);
  const page = await site.open('/auth');
  const email = await openProfile(page);
  await press(page, 'Edit');
  await fill(page, 'Full name', '<b>Ada</b>');
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await press(page, 'Save');
  await toast(page, 'Profile Updated');

  await page.goto('/');
  const { id } = await scan(page, PARCEL_SCAM);
  await press(page, '<b>Ada</b>');
  await page.getByRole('menuitem', { name: 'My Profile' }).click();
  await page.locator('#statistics dl').waitFor();
  expect(await page.locator('#statistics dd').allTextContents()).toEqual(['1', '1', '0', '0']);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  const exported = readFileSync(await download.path(), 'utf8');
  for (const kept of [email, 'Asia/Tokyo', id]) expect(exported).toContain(kept);

  await press(page, 'Delete account');
  await fill(page, 'Current password', 'not the password');
  await press(page, 'Delete account');
  await page.getByText('That is not your current password.').waitFor();
  await fill(page, 'Current password', PASSWORD);
  await press(page, 'Delete account');
  await toast(page, 'Your account has been deleted');
  await page.getByText('Recent Scans').click();
  await page.getByText('No scan history found').waitFor();
  await page.goto('/auth');
  await signIn(page, email);
  await toast(page, 'Invalid credentials');
});

test('a device that was signed out from another is told so at its next request', async () => {
  site.allowComplaint(/status of 401/);
  const own = await site.open('/auth');
  const email = await openProfile(own);
  const other = await site.open('/profile');
  await signIn(other, email);
  await other.getByText('This device', { exact: true }).waitFor();
  // Requests are held until the click, or the page's own checks could learn of the sign-out first.
  let release;
  const clicked = new Promise((resolve) => (release = resolve));
  await other.route('**/api/**', (route) => clicked.then(() => route.fallback()));

  await own.reload();
  await press(own, 'Sign out all other devices');
  await eventually(async () => expect((await other.request.get('/api/account/statistics')).status()).toBe(401), 5000);
  await press(other, 'Download');
  release();
  await toast(other, 'Please sign in again.');
  await heading(other, 'Access Denied');
});
