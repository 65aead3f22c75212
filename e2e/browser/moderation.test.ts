import { runAdmin } from '../support/admin.ts';
import { eventually } from '../support/client.ts';
import { expectAccessible, fill, heading, PASSWORD, press, toast } from './testing/accounts.ts';
import { resultOf, scan } from './testing/scanner.ts';
import { setUpSite } from './testing/site.ts';

const site = setUpSite();

const ADMIN = { email: 'moderator@example.org', password: PASSWORD };
const MARKUP = '<img src=x onerror=f()><b>bold</b>';
const PHONE = { viewport: { width: 320, height: 640 }, colorScheme: 'dark' };

const notice = (name, day) =>
  `Hello ${name}, the photos from the walking club outing on ${day} are ready and everyone looks great in them. The album is at https://ramblers-album.com/outing`;

beforeAll(() => runAdmin({ DATA_DIR: site.dataDir() }, ['create', ADMIN.email], `${PASSWORD}\n`));

async function openAsAdmin(path) {
  const page = await site.open('/appeal');
  await page.request.post('/api/auth/login', { data: ADMIN, failOnStatusCode: true });
  await page.goto(path);
  return page;
}

/** A decision reaches the scan service as an event. */
const spreads = (page, content, riskLevel) =>
  eventually(async () => {
    const reply = await page.request.post('/api/scan', { data: { content }, headers: { 'Idempotency-Key': 'probe' } });
    expect((await reply.json()).riskLevel).toBe(riskLevel);
  });

async function expectAsText(page, text) {
  await page.getByText(text).locator('visible=true').first().waitFor();
  expect(await page.locator('main :is(img, b)').count()).toBe(0);
}

test('a reported scam is confirmed, its variant is high, and an upheld appeal makes it low again', async () => {
  const reporter = await site.open('/');
  expect((await scan(reporter, notice('Margaret', 'Saturday'))).riskLevel).toBe('low');
  await press(reporter, 'It was wrong');
  await fill(reporter, 'What did we get wrong? (optional)', `It stole my password ${MARKUP}`);
  await press(reporter, 'Send');
  await press(reporter, 'Report Scam');
  await reporter.getByRole('group', { name: 'What will be shared' }).getByText('Hello •••, the photos').waitFor();
  await reporter.getByLabel('Scam type').selectOption('Fake Website');
  await reporter.getByRole('checkbox', { name: 'I agree' }).check();
  await expectAccessible(reporter);
  await press(reporter, 'Submit Report');
  await toast(reporter, 'Report submitted');

  const admin = await openAsAdmin('/admin/reports/feedback');
  await expectAsText(admin, 'It stole my password');
  await admin.getByRole('link', { name: 'Moderation queue' }).click();
  await admin.getByRole('button', { name: 'Review: Hello' }).click();
  await admin.getByRole('checkbox', { name: 'ramblers-album[.]com' }).last().check();
  await expectAccessible(admin);
  await press(admin, 'Confirm');
  await admin.getByText('Nothing is waiting').waitFor();

  const variant = notice('Tom', 'Friday');
  await spreads(admin, variant, 'high');
  await scan(reporter, variant);
  await heading(reporter, 'High risk');
  await resultOf(reporter).getByText('a moderator confirmed that it is used for a scam').waitFor();
  await press(reporter, 'Appeal this listing');
  expect(await reporter.getByLabel('Link or phone number').inputValue()).toBe('https://ramblers-album.com/outing');
  await fill(reporter, 'Why is the listing wrong?', `It is our club's album ${MARKUP}`);
  await press(reporter, 'Send appeal');
  await reporter.getByText('Waiting for a moderator').waitFor();

  await admin.getByRole('link', { name: 'Appeals' }).click();
  await admin.getByRole('button', { name: 'Review: ramblers' }).click();
  await expectAsText(admin, "It is our club's album");
  await admin.getByRole('radio', { name: 'Uphold' }).check();
  await fill(admin, 'Your answer to the sender (optional)', MARKUP);
  await press(admin, 'Save');
  await spreads(admin, variant, 'low');

  await reporter.getByRole('link', { name: 'Appeal a Listing' }).click();
  await reporter.getByRole('link', { name: 'ramblers-album[.]com' }).click();
  await reporter.getByText('Your appeal was upheld').waitFor();
  await expectAsText(reporter, MARKUP);
  await expectAccessible(reporter);
  await reporter.goto('/');
  await scan(reporter, variant);
  await heading(reporter, 'Low risk');
}, 120_000);

test('the form names what is missing, and markup in a report stays text all the way to the database', async () => {
  site.allowComplaint(/status of 404/);
  const page = await site.open('/#report', PHONE);
  await press(page, 'Submit Report');
  for (const message of [
    'Please select a scam type',
    'Please provide the scam message or link',
    'You must consent to share this report anonymously',
  ])
    await page.getByText(message).waitFor();
  await page.getByLabel('Scam type').selectOption('Other');
  await fill(
    page,
    'The scam message, link or number',
    `${MARKUP} Your quokka has won the regional show, so claim its rosette today at https://quokka-rosette.com`,
  );
  await page.getByRole('group', { name: 'What will be shared' }).getByText(MARKUP).waitFor();
  await page.getByRole('checkbox', { name: 'I agree' }).check();
  await press(page, 'Submit Report');
  await toast(page, 'Thank you for helping protect others from scams.');
  expect(await page.getByLabel('The scam message, link or number').inputValue()).toBe('');

  const admin = await openAsAdmin('/admin/reports');
  await expectAsText(admin, MARKUP);
  await expectAccessible(admin);
  await admin.getByRole('button', { name: 'Review: <img' }).click();
  await admin.getByRole('checkbox', { name: 'quokka-rosette[.]com' }).check();
  await fill(admin, 'Text that the public will see', `${MARKUP} Your quokka has won`);
  await press(admin, 'Confirm');
  await toast(admin, 'Confirmed');

  await page.getByRole('link', { name: 'Scam Database' }).click();
  await page.getByRole('searchbox').fill('wombat');
  await page.getByText('Nothing found').waitFor();
  await page.getByRole('searchbox').fill('quokka-rosette.com');
  await expectAsText(page, `${MARKUP} Your quokka has won`);
  expect(await page.getByRole('main').innerText()).not.toMatch(/regional show|rosette\.com/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  const exported = await page.request.get(await page.getByRole('link', { name: 'Plain domains' }).getAttribute('href'));
  expect(await exported.text()).toMatch(/^quokka-rosette\.com$/m);
  await press(page, 'Appeal this listing');
  await fill(page, 'Why is the listing wrong?', 'The show is real.');
  await press(page, 'Send appeal');
  await page.getByText('Waiting for a moderator').waitFor();

  await page.goto('/appeal');
  await fill(page, 'Link or phone number', 'never-listed.com');
  await fill(page, 'Why is the listing wrong?', 'It is mine.');
  await press(page, 'Send appeal');
  await page.getByText('is not on any of our lists').waitFor();
}, 120_000);

test('an admin uploads a list, sees its bad lines as text, and overrules it with the allow list', async () => {
  const admin = await openAsAdmin('/admin/settings/feeds');
  await press(admin, 'Add a list');
  await fill(admin, 'Name', `Ours ${MARKUP}`);
  await press(admin, 'Save');
  const feed = admin.getByRole('group', { name: 'Ours' });
  const upload = (text) =>
    feed.locator('[type=file]').setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

  await upload(`\uFEFFOTTER-ONE[.]com\r\notter-two.com\r\notter-three.com\r\n${MARKUP}\r\npaypal.com\r\n`);
  await feed.getByText('3 added').waitFor();
  await feed.getByText('Lines skipped: 2').click();
  await feed.getByRole('cell', { name: MARKUP }).waitFor();
  await expectAsText(admin, 'Too broad or official');
  await expectAccessible(admin);
  await upload('<!doctype html><html><body>Not found</body></html>');
  await feed.getByText('It was a web page, not a list.').waitFor();
  await spreads(admin, 'https://otter-one.com', 'high');

  await admin.getByRole('link', { name: 'Allow and block lists' }).click();
  await press(admin, 'Add an entry');
  await fill(admin, 'Link or number', 'otter-one.com');
  await admin.getByRole('radio', { name: 'Allow' }).check();
  await press(admin, 'Save');
  await spreads(admin, 'https://otter-one.com', 'low');
  await press(admin, 'Remove: otter-one[.]com');
  await admin.getByText('Nothing here yet').waitFor();

  await admin.getByRole('link', { name: 'Threat feeds' }).click();
  await feed.getByRole('button', { name: 'Remove' }).click();
  await admin.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await feed.waitFor({ state: 'detached' });
}, 120_000);
