import { newPhone, renderScreen, type Screen } from '../../../bench/intake/phone-screen.ts';
import { findViolations } from '../testing/axe.ts';
import { drop, paste, photograph, pick, qrCode } from '../testing/files.ts';
import { answerTo, ORDINARY_MESSAGE, PARCEL_SCAM, scansLeft, toastOf } from '../testing/scanner.ts';

const READING = { timeout: 50_000 };
const MAIL = Buffer.from(
  [
    'Authentication-Results: mx.example; dmarc=fail',
    'From: PayPal <service@desk-4x.top>',
    'Subject: Your receipt',
    'Content-Type: multipart/mixed; boundary=b\n\n--b',
    'Content-Type: text/html\n',
    '<img src="https://pixel.example/a.gif"><p>See <a href="https://desk-4x.top/r">www.paypal.com</a></p>\n--b',
    'Content-Type: application/octet-stream; name="receipt.pdf.exe"\n\nMZ\n--b--',
  ].join('\n'),
);

const render = async (page, screen: Screen) => renderScreen(await newPhone(page.context().browser()), screen);
const scanNow = (page) => answerTo(page, () => page.locator('[type=submit]').click());
const idsOf = ({ signals }) => signals.map(({ id }) => id);

async function textAfter(page, notice) {
  await page.getByRole('group', { name: notice }).waitFor(READING);
  await page.locator('progress').waitFor({ state: 'detached', ...READING });
  return page.getByRole('textbox').inputValue();
}

export function intake(site) {
  test('a dark screenshot is read without its clock and buttons, can be corrected, and is never uploaded', async () => {
    const page = await site.open();
    const bodies = [];
    page.context().on('request', (request) => request.method() !== 'GET' && bodies.push(request.postDataJSON()));
    await page.getByRole('textbox').fill(ORDINARY_MESSAGE);
    const screenshot = await render(page, { theme: 'dark', received: PARCEL_SCAM, sent: 'Which parcel is that?' });
    await pick(page, 'Choose a picture', screenshot);
    await page.getByRole('progressbar', { name: 'Reading the text…' }).waitFor(READING);
    expect(await textAfter(page, 'We read your picture')).toBe(`${PARCEL_SCAM}\nWhich parcel is that?`);
    expect(await findViolations(page)).toEqual([]);

    await page.getByRole('textbox').press('ControlOrMeta+End');
    await page.keyboard.type('!');
    expect((await scanNow(page)).riskLevel).toBe('high');
    expect(bodies.map(({ content }) => content)).toEqual([`${PARCEL_SCAM}\nWhich parcel is that?!`]);
    await page.getByRole('button', { name: 'Put back what I had before' }).click();
    expect(await page.getByRole('textbox').inputValue()).toBe(ORDINARY_MESSAGE);
  });

  test('a large photo from the camera is read', async () => {
    const page = await site.open('/', { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
    const photo = await photograph(page, await render(page, { theme: 'light', received: PARCEL_SCAM }));
    await pick(page, 'Take a photo', photo);
    expect(await textAfter(page, 'We read your picture')).toContain(PARCEL_SCAM);
  });

  test('a pasted chat gives its text in the page’s language, and the QR code within it', async () => {
    const page = await site.open('/', { locale: 'de' });
    const received = 'Ihre Gebühr für das Parken ist überfällig. Bitte hier bezahlen';
    const code = await qrCode('https://city.example@parken-4x.top/pay');
    const picture = `<img width="180" style="display: block" src="data:image/png;base64,${code.toString('base64')}">`;
    await paste(page, { 'image/png': await render(page, { theme: 'light', app: 'chat', received, picture }) });
    expect(await textAfter(page, 'Wir haben Ihr Bild gelesen')).toBe(
      `${received}\nhttps://city.example@parken-4x.top/pay`,
    );
    expect(
      await page
        .getByRole('group', { name: /öffnet eine Website/ })
        .locator('bdi')
        .textContent(),
    ).toBe('parken-4x.top');
  });

  test('a dropped QR code says what it does, and goes to the fitting tab', async () => {
    const page = await site.open();
    await drop(page, await qrCode('tel:+449098790123'));
    expect(await textAfter(page, 'This QR code calls a number')).toBe('+449098790123');
    expect(await page.getByRole('tab', { selected: true }).textContent()).toBe('Phone');

    await drop(page, await qrCode('upi://pay?pa=desk4x@bank&pn=Refund%20Desk&am=4999'));
    await textAfter(page, 'This QR code makes a payment');
    expect(await page.getByRole('group', { name: /payment/ }).innerText()).toMatch(
      /Refund Desk[^]*4999 INR[^]*never scan/,
    );
  });

  test('an email is judged by its headers, links and attachments, which go when its text is replaced', async () => {
    const page = await site.open();
    await pick(page, 'Open an email', MAIL);
    expect(await textAfter(page, 'We opened your email')).toBe(
      'Your receipt\n\nSee www.paypal.com <https://desk-4x.top/r>',
    );
    await page.getByText('PayPal <service@desk-4x.top>').waitFor();
    expect(idsOf(await scanNow(page))).toEqual(
      expect.arrayContaining([
        'mail.name_mismatch',
        'mail.forged_sender',
        'mail.disguised_attachment',
        'link.text_mismatch',
      ]),
    );

    await page.getByRole('textbox').selectText();
    await page.keyboard.type(ORDINARY_MESSAGE);
    expect(await page.getByRole('group', { name: 'We opened your email' }).count()).toBe(0);
    expect((await scanNow(page)).riskLevel).toBe('low');
  });

  test('HTML copied from a mail program keeps its links’ real targets', async () => {
    const page = await site.open();
    await page.getByRole('textbox').fill('Is this real? ');
    const html = '<p>Sign in at <a href="https://desk-4x.top/in">www.paypal.com</a></p>';
    await paste(page, { 'text/html': html, 'text/plain': 'Sign in at www.paypal.com' });
    await toastOf(page).getByText('We added where each link really leads.').waitFor();
    expect(await page.getByRole('textbox').inputValue()).toBe(
      'Is this real? Sign in at www.paypal.com <https://desk-4x.top/in>',
    );
  });

  test('each bad file is explained, keeps the text, and costs no scan', async () => {
    const page = await site.open();
    await page.getByRole('textbox').fill(ORDINARY_MESSAGE);
    const bytes = (text) => Buffer.from(text, 'latin1');
    const png = await qrCode('Hello there');
    const huge = Buffer.concat([png.subarray(0, 16), bytes('\0\0\x40\0\0\0\x40\0'), png.subarray(24)]);
    const nested = Array.from(
      { length: 25 },
      (_, at) => `Content-Type: multipart/mixed; boundary=b${at}x\n\n--b${at}x\n`,
    );
    const blank = await page.screenshot({ clip: { x: 0, y: 0, width: 20, height: 20 } });
    const files = [
      [huge, 'more than 65 megapixels'],
      [png.subarray(0, 40), 'The file is damaged.'],
      [bytes('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'save it as JPEG'],
      [bytes('%PDF-1.7\n'), 'Take a screenshot of the page'],
      [bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), 'Save the email as .eml'],
      [bytes('PK\x03\x04\0\0\0\0'), 'not a picture or an .eml email'],
      [bytes(nested.join('')), 'nested more than 20 deep'],
      [bytes(''), 'no text to check'],
      [blank, 'no text or QR code'],
    ];
    await drop(page, 25 * 1024 * 1024 + 1);
    await page.getByRole('group', { name: 'We could not read that' }).getByText('larger than 25 MB').waitFor(READING);
    for (const [file, advice] of files) {
      await pick(page, 'Open an email', file);
      await page.getByRole('group', { name: 'We could not read that' }).getByText(advice).waitFor(READING);
    }
    expect([await page.getByRole('textbox').inputValue(), await scansLeft(page)]).toEqual([ORDINARY_MESSAGE, 3]);
  });

  test('a reading can be cancelled, and one whose language cannot be fetched says so', async () => {
    site.allowComplaint(/net::ERR_|Failed to fetch/);
    const page = await site.open();
    const picture = await page.screenshot();
    await drop(page, picture);
    await page.getByRole('button', { name: 'Cancel' }).click();
    expect(await page.locator('progress').count()).toBe(0);

    await page.context().route('**/*.traineddata.gz', (route) => route.abort());
    await drop(page, picture);
    await page.getByText('The reader could not be loaded.').waitFor(READING);
    expect(await page.getByRole('textbox').inputValue()).toBe('');
  });
}
