import { waitForMail } from '../../support/inbox.ts';
import { expectAccessible, fill, heading, openProfile, PASSWORD, press, toast } from '../testing/accounts.ts';
import { PARCEL_SCAM, scan } from '../testing/scanner.ts';

const PHONE = { viewport: { width: 320, height: 640 }, colorScheme: 'dark' } as const;
const sees = (page, text) => page.getByText(text).first().waitFor();

export function family(site) {
  test('a relative joins, chooses a guardian, asks about a scam, gets the answer and leaves', async () => {
    const [owner, ward] = [await site.open('/family'), await site.open('/family', PHONE)];
    await sees(ward, 'Were you invited?');
    const [ownerEmail, wardEmail] = [await openProfile(owner), await openProfile(ward)];
    await site.operate(['plan', ownerEmail, 'family']);
    await owner.goto('/family');
    await fill(owner, 'Email', wardEmail);
    await press(owner, 'Send invitation');
    await sees(owner, 'Free places: 4 of 5');

    await ward.goto('/family');
    await press(ward, 'Join the family');
    await press(ward, 'Choose a guardian');
    await ward.getByRole('radio', { name: ownerEmail }).check();
    await fill(ward, 'Current password', PASSWORD);
    await press(ward, 'Save');
    await sees(ward, 'shared in the last 30 days: 0');

    await ward.goto('/');
    await scan(ward, PARCEL_SCAM);
    await press(ward, 'Ask my guardian');
    await fill(ward, 'Your note (optional)', '<b>Should I pay?</b>');
    await press(ward, 'Send');
    await sees(ward, `${ownerEmail} has been asked`);

    await waitForMail(new URL(owner.url()).origin, ownerEmail, /met a high-risk scam/);
    await owner.reload();
    await sees(owner, '<b>Should I pay?</b>');
    await sees(owner, 'shared in the last 30 days: 1');
    await press(owner, 'Answer');
    await owner.getByRole('radio', { name: 'It looks like a scam' }).check();
    await press(owner, 'Send');
    await sees(owner, 'Change my answer');

    await ward.goto('/family');
    await sees(ward, 'It looks like a scam');
    expect(await ward.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(ward);
    await press(ward, 'Leave the family');
    await fill(ward, 'Current password', PASSWORD);
    await press(ward, 'Leave the family');
    await heading(ward, 'Look after each other');
  });

  test('the chat answers what it knows, and hands the rest to an admin, whose answer is mailed', async () => {
    const guest = await site.open('/contact', PHONE);
    await sees(guest, 'We reply within 24 hours.');
    await press(guest, 'Send request');
    await sees(guest, 'Please describe your issue');
    await sees(guest, 'Please provide your email address so we can contact you');

    await press(guest, 'Help');
    const chat = guest.getByRole('dialog');
    await press(guest, 'What does it cost?');
    await sees(chat, '$9.99 a month');
    for (const typed of ['My kettle whistles', 'a real person please']) {
      await fill(guest, 'Your question', typed);
      await guest.keyboard.press('Enter');
    }
    await sees(chat, "I'm not sure I understand your question");
    await expectAccessible(guest);
    await chat.getByRole('textbox', { name: 'Email' }).fill('kettle@example.org');
    await chat.getByRole('button', { name: 'Send request' }).click();
    await sees(chat, 'Your request has the reference');

    const admin = await site.open();
    await site.operate(['create', await openProfile(admin)]);
    await admin.request.post('/api/auth/refresh');
    await admin.goto('/admin/reports/support');
    await admin.getByRole('row', { name: 'My kettle whistles' }).getByRole('button').click();
    await fill(admin, 'Answer', 'That is no scam.');
    await press(admin, 'Send answer');
    await toast(admin, 'Answered');
    await waitForMail(new URL(admin.url()).origin, 'kettle@example.org', /That is no scam/);
  });
}
