import { render } from '../render.ts';

const id = '0a1b2c3d-0000-4000-8000-000000000000';
const words = '<a href="http://bad.example">Win</a>\nSubject: more';
const notice = { to: 'desk@example.org', language: 'en', timeZone: 'UTC', link: 'https://scamsieve.example/contact' };

test('a request stays text, with its links defanged, and says when its address is unproven', () => {
  const ticket = { id, role: 'guest', email: 'jo@example.org', emailVerified: false, language: 'de', message: words };
  const { text, html } = render({ ...notice, template: 'support_ticket', ticket });
  expect(text).toContain('From: jo@example.org (not verified)\nLanguage: German');
  expect(html).not.toMatch(/Win<\/a>|bad\.example/);
});

test('an answer stays text', () => {
  const { subject, html } = render({ ...notice, template: 'support_answer', ticketId: id, answer: words });
  expect(subject).toBe('Our answer to your request 0A1B2C3D');
  expect(html).toContain('Win&lt;/a&gt;');
});
