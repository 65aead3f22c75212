import { parse } from '@scamsieve/contracts/parse';
import { MAX_CONTENT_LENGTH } from '@scamsieve/contracts/scan/content';
import { scanRequestSchema } from '@scamsieve/contracts/scan/request';
import { scanResultSchema } from '@scamsieve/contracts/scan/result';
import { createEngine } from '@scamsieve/engine/engine';
import { redactExcerpt } from '@scamsieve/engine/redact';
import { SHAPES } from './shapes.ts';

const engine = createEngine();

test.each(Object.entries(SHAPES))('the longest input of %s gets a short verdict and excerpt', (_, make) => {
  const content = make(MAX_CONTENT_LENGTH);
  expect(content).toHaveLength(MAX_CONTENT_LENGTH);
  const verdict = engine.scan(parse(scanRequestSchema, { content, contentType: 'message' }));
  expect(scanResultSchema.isValidSync({ id: 'test', ...verdict }, { strict: true })).toBe(true);
  expect(JSON.stringify(verdict).length).toBeLessThan(10_000);
  expect(redactExcerpt(content, 'message').length).toBeLessThanOrEqual(100);
});
