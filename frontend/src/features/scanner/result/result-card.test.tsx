import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { MemoryRouter } from 'react-router';
import { findToast, renderInApp } from '../../../shared/testing/render-in-app.tsx';
import { result, signal } from '../testing/results.ts';
import { ResultCard } from './result-card.tsx';

const QUESTION = { id: 'know_sender', message: 'Do you know the sender?', options: [{ value: 'no', label: 'No' }] };
const LOW = { riskLevel: 'low', scamType: null, scamKind: null, redFlags: [], signals: [] };

async function show(content, overrides, scan = { attempt: { key: 'key', request: { content } } }) {
  const answered = [];
  await renderInApp(
    <MemoryRouter>
      {' '}
      <ResultCard
        scan={{ content, result: result(overrides), ...scan }}
        turn={1}
        isUpdating={false}
        onAnswer={(answers) => answered.push(answers)}
      />
    </MemoryRouter>,
    ['scan'],
  );
  return answered;
}

const pasted = () => screen.getByLabelText('What you pasted');
const texts = (role) => screen.getAllByRole(role).map(({ textContent }) => textContent);

test('the verdict comes first and takes the focus, described by the analysis', async () => {
  await show('Pay £2 for your parcel');
  expect(texts('heading')).toEqual([
    'High risk',
    'What you pasted',
    'Warning signs',
    'What to do',
    'What we did not check',
  ]);
  expect(document.activeElement).toBe(screen.getByRole('heading', { description: 'This is very likely a scam.' }));
  expect(texts('definition')).toEqual(['93%', 'Phishing Email/Message', 'Fake delivery notice']);
});

test('markup and links stay text', async () => {
  const content = '<a href="https://example.com">Click</a> https://example.com <img src=x>';
  await show(content, { signals: [signal('It has <b>markup</b>.', 3, 20)] });
  expect(pasted().textContent).toBe(content);
  expect(document.querySelector('a:not([href="/recovery"]), img, b')).toBeNull();
});

test('bidi controls are spelled out where they are the evidence, and dropped elsewhere', async () => {
  await show('\u202Bsee \u202Efdp.exe', { signals: [signal('It hides \u202Efdp.exe.', 5, 13)] });
  expect(pasted().textContent).toBe('see [U+202E]fdp.exe');
  expect(document.body.textContent).not.toMatch(/[\u202A-\u202E]/u);
});

test('in an Arabic sentence, numbers and addresses still read from left to right', async () => {
  await show('Pay £2 now', { language: 'ar', recommendation: 'اتصل على 0300 123 2040 ولا تفتح نطاق .top أبدًا.' });
  const runs = screen.getByText(/اتصل على/).querySelectorAll('[dir=ltr]');
  expect([...runs].map(({ textContent }) => textContent)).toEqual(['0300 123 2040', '.top']);
});

test('in a long text, each reason quotes its evidence', async () => {
  await show(`${'Hello. '.repeat(100)}Pay a fee.`, { signals: [signal('Fee', 700, 709)] });
  expect(texts('blockquote').at(-1)).toBe('Pay a fee');
});

test('an open question is not shown as low risk, and can be answered', async () => {
  const answered = await show('Hi, is that Sam?', { ...LOW, questions: [QUESTION] });
  expect(texts('heading')[0]).toBe('One question first');
  await userEvent.click(screen.getByRole('button', { name: 'No' }));
  expect(answered).toEqual([{ know_sender: 'no' }]);
});

test('an excerpt says that it is one, and offers no answer that could not be sent', async () => {
  await show('Hi, is that', { ...LOW, questions: [QUESTION] }, {});
  expect(texts('button')).toEqual(['Copy']);
  expect(document.body.textContent).toMatch(/paste the whole text.*Only the first 100 characters/s);
});

test('Copy gives the verdict and advice, without the scam itself', async () => {
  const user = userEvent.setup();
  await show('Pay £2 at example.com');
  await user.click(screen.getByRole('button', { name: 'Copy' }));
  const copied = await navigator.clipboard.readText();
  expect(copied).toMatch(/^ScamSieve: High risk\n.*- It asks for a fee\..*- Do not pay\..*- Who really sent it\.$/s);
  expect(copied).not.toContain('example.com');
});

test('a refused copy says so', async () => {
  const user = userEvent.setup();
  navigator.clipboard.writeText = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  await show('Pay £2 now');
  await user.click(screen.getByRole('button', { name: 'Copy' }));
  expect(await findToast()).toBe('Copy failedUnable to copy to clipboard.');
});
