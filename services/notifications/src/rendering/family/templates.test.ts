import { LANGUAGE_CODES } from '@scamsieve/contracts/languages';
import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { render } from '../render.ts';
import { FAMILY } from './templates.ts';

const at = '2030-01-31T20:15:00+00:00';
const notice = {
  to: 'guardian@example.org',
  language: 'en',
  timeZone: 'Asia/Tokyo',
  link: 'https://scamsieve.example/family',
  name: '<img src=x>\r\nBcc: win.example',
  validHours: 168,
  answer: 'talk',
  count: 1,
  warnings: [{ scamKind: 'delivery', at }],
};

test.each(LANGUAGE_CODES)('in %s, a name stays text on one line, and is no link', (language) => {
  for (const template of FAMILY.names) {
    const { subject, text, html } = render({ ...notice, template, language });
    expect([template, `${subject}\n${text}`]).not.toEqual([
      template,
      expect.stringMatching(/^Bcc|win\.example|\{\w+\}/m),
    ]);
    expect(html).not.toContain('<img');
  }
});

test("a warning names each kind, at the guardian's own time, and says when there were more", () => {
  const warn = (fields) => render({ ...notice, template: 'guardian_warning', ...fields }).text;
  expect(warn({})).toMatch(/February 1, 2030 at 5:15\sAM: Fake delivery notice/);
  expect(warn({})).not.toContain('in all');
  expect(warn({ count: 1200 })).toContain('in all: 1,200');
  for (const scamKind of SCAM_KINDS) expect(warn({ warnings: [{ scamKind, at }] })).not.toContain(': High risk');
  for (const scamKind of [null, 'from_a_later_release'])
    expect(warn({ warnings: [{ scamKind, at }] })).toContain(': High risk');
});
