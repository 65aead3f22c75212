import { fireEvent, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { findToast, renderInApp } from '../../../shared/testing/render-in-app.tsx';
import { ScanForm } from './scan-form.tsx';

async function show(state = { status: 'idle' }) {
  const sent = [];
  await renderInApp(
    <ScanForm state={state} onScan={async (submission) => void sent.push(submission)} onClear={() => undefined} />,
    ['scan'],
  );
  return sent;
}

const field = () => screen.getByRole('textbox');
const selectedTab = () => screen.getByRole('tab', { selected: true }).textContent;
const pickTab = (name) => userEvent.click(screen.getByRole('tab', { name }));
const scan = () => userEvent.click(screen.getByRole('button', { name: /SCAN/ }));

async function paste(text) {
  await userEvent.clear(field());
  await userEvent.paste(text);
}

test('after a pause the tab follows the content, and the field keeps its focus', async () => {
  await show();
  await paste('example.com/parcel');
  await waitFor(() => expect(selectedTab()).toBe('Links'), { timeout: 5000 });
  expect(await findToast()).toBe('Auto-switchedThis looks like a link.');
  expect(document.activeElement).toBe(field());
});

test.each([
  ['Messages', '020 7946 0123', 'phone'],
  ['Phone', 'https://example.com', 'link'],
  ['Links', 'Pay at example.com today', 'message'],
  ['Phone', '7726', 'phone'],
])('pasted under %s and scanned at once, %j goes as a %s', async (tab, content, contentType) => {
  const sent = await show();
  await pickTab(tab);
  await paste(content);
  await scan();
  expect(sent).toEqual([{ content, contentType, country: 'US' }]);
});

test('a tab picked after pasting is respected', async () => {
  const sent = await show();
  await paste('example.com');
  await pickTab('Phone');
  await pickTab('Messages');
  await scan();
  expect(sent).toMatchObject([{ contentType: 'message' }]);
});

test.each([
  ['Messages', ' ', 'Input required', 'Please enter a message to scan.'],
  ['Links', ' ', 'Input required', 'Please enter a URL to scan.'],
  ['Phone', ' ', 'Input required', 'Please enter a phone number to scan.'],
  ['Messages', 'Hi', 'Invalid input', 'Please enter a valid message: it needs at least 5 characters.'],
  ['Links', 'abc', 'Invalid input', 'Please enter a valid URL, such as example.com/page.'],
  ['Phone', '12', 'Invalid input', 'Please enter a valid phone number.'],
  ['Messages', 'a '.repeat(25_001), 'Invalid input', 'This is too long. Please shorten it to 50,000 characters.'],
])('bad input %#, under %s, is explained and kept, not sent', async (tab, content, title, text) => {
  const sent = await show();
  await pickTab(tab);
  await paste(content);
  await scan();
  expect(await findToast()).toBe(title + text);
  expect(screen.getByRole('textbox', { description: text }).value).toBe(content);
  expect(sent).toEqual([]);
});

test('Enter makes a new line in a message, and scans a link', async () => {
  const sent = await show();
  await userEvent.type(field(), 'Hello{Enter}there');
  expect(field().value).toBe('Hello\nthere');
  await pickTab('Links');
  await paste('example.com');
  await userEvent.keyboard('{Enter}');
  expect(sent).toMatchObject([{ content: 'example.com' }]);
});

test('a running scan is not started again', async () => {
  const sent = await show({ status: 'scanning' });
  await paste('Hello there');
  await scan();
  expect(sent).toEqual([]);
});

test('a swipe moves one tab, and stops at the ends', async () => {
  await show();
  const reached = [80, -80, -80, -80].map((distance) => {
    fireEvent.touchStart(screen.getByRole('tablist'), { changedTouches: [{ clientX: 100, clientY: 0 }] });
    fireEvent.touchEnd(screen.getByRole('tablist'), { changedTouches: [{ clientX: 100 + distance, clientY: 0 }] });
    return selectedTab();
  });
  expect(reached).toEqual(['Messages', 'Links', 'Phone', 'Phone']);
  expect(await findToast()).toBe('SwitchedPhone');
});

test('an unavailable server says when to try again', async () => {
  await show({ status: 'failed', contentType: 'message', failure: { code: 'service_unavailable', retryAfter: 5 } });
  expect(screen.getByRole('group', { name: 'Scan failed' }).textContent).toContain('You can try again in 5 seconds.');
});
