import fc from 'fast-check';
import { parse } from '../parse.ts';
import { ProblemError } from '../problems.ts';
import { detectContentType } from './content.ts';
import { scanRequestSchema } from './request.ts';

function codeFor(input) {
  try {
    parse(scanRequestSchema, input);
    return 'accepted';
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return error.code;
  }
}

describe('detectContentType', () => {
  test.each([
    ['https://example.com/a?b=c', 'link'],
    ['  WWW.Example.COM\r\n', 'link'],
    ['hxxps[:]//example[.]com/verify', 'link'],
    ['<https://example.com>', 'link'],
    ['exam\u200bple.co.uk/pay', 'link'],
    ['пример.рф', 'link'],
    ['203.0.113.7/login', 'link'],
    ['203.0.113.7', 'link'],
    ['+44 (0)20 7946 0321', 'phone'],
    ['020 7946 0321', 'phone'],
    ['\u202a(202) 555‑0143\u202c', 'phone'],
    ['+٤٤ ٢٠ ٧٩٤٦ ٠٣٢١', 'phone'],
    ['＋８１ ３ １２３４ ５６７８', 'phone'],
    ['+1 202 555 0143 (Alex)', 'phone'],
    ['Mum: 07700 900123', 'phone'],
    ['159', 'phone'],
    ['#9110', 'phone'],
    ['Alex Green\r\n+44 7700 900123', 'phone'],
    ['https://zh.example.org/wiki/诈骗', 'link'],
    ['https://example.com/a【重要】停止', 'message'],
    ['https://example.com/a。已冻结', 'message'],
    ['example.com/a您的账户已被冻结请回复密码', 'message'],
    ['Virus detected. Call: +1 202 555 0143', 'message'],
    ['+1 202 555 0143 (send your PIN)', 'message'],
    ['Code: 48213957', 'message'],
    ['Code: 012345', 'message'],
    ['Look at example.com today', 'message'],
    ['https://example.com\nPay now', 'message'],
    ['请立即登录example.com', 'message'],
    ['https://example.com，明天见。', 'message'],
    ['someone@example.com', 'message'],
    ['Call me on 020 7946 0321', 'message'],
  ])('%j is a %s', (content, type) => {
    expect(detectContentType(content)).toBe(type);
  });
});

describe('scanRequestSchema', () => {
  test.each([
    [{}, 'content_required'],
    [{ content: null }, 'content_required'],
    [{ content: ' \n\u200b\0' }, 'content_required'],
    [{ content: 'hey' }, 'content_too_short'],
    [{ content: '😀😀😀' }, 'content_too_short'],
    [{ content: 'a'.repeat(50_000) }, 'accepted'],
    [{ content: '😀'.repeat(50_000) }, 'accepted'],
    [{ content: 'a'.repeat(50_001) }, 'content_too_long'],
    [{ content: 1234567 }, 'invalid_request'],
    [{ content: ['hello there'] }, 'invalid_request'],
    [{ content: 'hello there', contentType: 'fax' }, 'invalid_content_type'],
    [{ content: 'hello there', contentType: 'link' }, 'invalid_link'],
    [{ content: 't.co', contentType: 'link' }, 'accepted'],
    [{ content: 'hello there', contentType: 'phone' }, 'invalid_phone'],
    [{ content: '112', contentType: 'phone' }, 'accepted'],
    [{ content: 'hello there', country: 'Narnia' }, 'invalid_request'],
    [{ content: 'hello there', language: 7 }, 'invalid_request'],
    [{ content: 'hello there', answers: { known: 'perhaps' } }, 'invalid_request'],
    [{ content: 'hello there', constructor: 1, toString: 2 }, 'accepted'],
    [[], 'invalid_request'],
  ])('case %#', (input, code) => {
    expect(codeFor(input)).toBe(code);
  });

  test('tidies the options, drops unknown fields and leaves the content untouched', () => {
    const sent = { content: ' a.example ', contentType: ' LINK', country: 'uk', language: '', answers: null, x: 1 };
    expect(parse(scanRequestSchema, sent)).toEqual({ content: ' a.example ', contentType: 'link', country: 'GB' });
  });

  test('any JSON is accepted or refused with a 400', () => {
    const value = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }), fc.constant({ toString: 1, valueOf: 1 }));
    const fields = { content: value, contentType: value, language: value, country: value, answers: value };
    fc.assert(
      fc.property(fc.record(fields, { requiredKeys: [] }), (input) => {
        expect(codeFor(input)).toMatch(/^(accepted|content_|invalid_)/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
