import { HELPLINES } from '@scamsieve/engine/phones/helplines';
import { REPORT_CHANNELS } from '@scamsieve/engine/verdict/report-channels';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Visitor } from '../support/client.ts';
import { startEmbedded } from '../support/embedded.ts';

const shipped = JSON.parse(
  readFileSync(new URL('../../services/gateway/report-channels.json', import.meta.url), 'utf8'),
);
const folder = mkdtempSync(join(tmpdir(), 'scamsieve-channels-'));
const file = join(folder, 'channels.json');
const listWith = (channel) => ({ asOf: '2027-02-01', channels: [{ purpose: 'report', name: 'Desk', ...channel }] });

afterAll(() => rmSync(folder, { recursive: true }));

test('the phone check knows every shipped number, and verdicts name only shipped channels', () => {
  for (const { country, phone } of shipped.channels.filter((channel) => channel.phone)) {
    expect(HELPLINES).toContainEqual(expect.objectContaining({ country, number: phone.replace(/\D/g, '') }));
  }
  for (const [country, words] of REPORT_CHANNELS) {
    const listed = JSON.stringify(shipped.channels.filter((channel) => channel.country === country)).toLowerCase();
    for (const part of words.toLowerCase().split(', ')) expect(listed).toContain(part);
  }
});

test('a corrected file is served without a restart, and a faulty edit changes nothing', async () => {
  writeFileSync(file, JSON.stringify(shipped));
  const server = await startEmbedded({ REPORT_CHANNELS_FILE: file });
  const served = async () => (await new Visitor(server.url).call('/api/report-channels')).body;
  try {
    expect(await served()).toEqual(shipped);
    const corrected = listWith({ country: 'NL', phone: '0800 0000' });
    writeFileSync(file, JSON.stringify(corrected));
    expect(await served()).toEqual(corrected);
    writeFileSync(file, JSON.stringify(listWith({ web: 'javascript:alert(1)' })));
    expect(await served()).toEqual(corrected);
  } finally {
    await server.stop();
  }
});

test('a faulty file stops the start, and its fault is named', async () => {
  writeFileSync(file, JSON.stringify(listWith({ country: 'Holland' })));
  await expect(startEmbedded({ REPORT_CHANNELS_FILE: file })).rejects.toThrow(/REPORT_CHANNELS_FILE.*country/);
});
