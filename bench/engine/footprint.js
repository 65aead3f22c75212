// Plain JavaScript in a process of its own, so that no TypeScript loader is counted. Texts arrive as JSON on stdin.
import { readFileSync } from 'node:fs';

const megabytes = (bytes) => Math.round(bytes / 1e6);
const texts = JSON.parse(readFileSync(0, 'utf8'));
const bareMb = megabytes(process.memoryUsage.rss());

const start = performance.now();
const { loadEngine } = await import('@scamsieve/scan/verdicts/load-engine');
const engine = await loadEngine();
engine.scan({ content: texts[0] });
const startMs = Math.round(performance.now() - start);

for (const content of texts) engine.scan({ content });
console.log(JSON.stringify({ bareMb, startMs, peakMb: megabytes(process.resourceUsage().maxRSS * 1024) }));
