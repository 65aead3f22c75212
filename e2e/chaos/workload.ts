import { setTimeout as sleep } from 'node:timers/promises';
import { approvedPartner, clicker, signUp } from '../accounts/affiliates/actions.ts';
import { eventually, INNOCENT, SCAM, Visitor } from '../support/client.ts';
import { hasRole, newAdmin, register } from '../support/members.ts';

const SCANNERS = 12;
const SUBSCRIBERS = 25;
const MAX_ROUNDS = 20_000;

/** Letters only, because digits are redacted from what is stored. */
const wordFor = (serial) => `zq${[...String(serial).padStart(5, '0')].map((digit) => 'abcdefghij'[digit]).join('')}`;

export const mailsWith = async (mailpit, words) =>
  (await mailpit.read(`search?query=${encodeURIComponent(words)}`)).messages;

async function newSubscriber(api, mailpit) {
  const member = await register(api);
  const { ID } = await eventually(
    async () => (await mailsWith(mailpit, `to:${member.email}`))[0] ?? Promise.reject(new Error('No mail')),
  );
  const [, token] = /#token=([\w-]+)/.exec((await mailpit.read(`message/${ID}`)).Text);
  await member.ok('PATCH /api/account', { emailAlerts: false });
  await member.ok('POST /api/auth/verify-email', { token });
  await member.ok('POST /api/billing/trial', {});
  await hasRole(api, member, 'trial_pro');
  return member;
}

/** Keeps scanning, reporting, paying and asking for alerts, with no retries, and notes what was acknowledged. */
export async function startWorkload(api, mailpit) {
  const partner = await approvedPartner({ ...api, boss: await newAdmin(api) });
  const subscribers = [];
  while (subscribers.length < SUBSCRIBERS) subscribers.push(await newSubscriber(api, mailpit));
  const acknowledged = { scans: [], reports: [], payments: [], alerts: [] };
  const failures = [];
  let [serial, running] = [0, true];

  async function keep(kind, pauseMs, act) {
    for (let round = 0; running && round < MAX_ROUNDS; round++) {
      await act(round, wordFor(serial++)).then(
        (proof) => acknowledged[kind].push(proof),
        ({ message }) => failures.push({ kind, message }),
      );
      await sleep(pauseMs);
    }
  }
  const scanAs = async (visitor, content) => (await visitor.ok('POST /api/scan', { content })).id;
  const loops = [
    ...Array.from({ length: SCANNERS }, (_, index) => {
      const visitor = index % 2 ? subscribers[index] : new Visitor(api.url);
      return keep('scans', 200, (round, word) => scanAs(visitor, `${round % 2 ? SCAM : INNOCENT} ${word}`));
    }),
    keep('reports', 400, async (_, word) => {
      await new Visitor(api.url).ok('POST /api/reports', { type: 'Other', content: `${word} ${SCAM}`, consent: true });
      return word;
    }),
    keep('payments', 800, async (_, word) => {
      const email = `${word}@example.org`;
      const customer = await signUp(await clicker(api, partner.code), email);
      await customer.ok('POST /api/billing/demo', { action: 'pay', offer: 'pro_monthly' });
      return email;
    }),
    keep('alerts', 800, async (round, word) => {
      const member = subscribers[round % SUBSCRIBERS];
      await member.ok('POST /api/alerts', { scanId: await scanAs(member, `${word} ${SCAM}`) });
      return word;
    }),
  ];

  return {
    partner,
    acknowledged,
    failures,
    /** Waits until each of these kinds has been acknowledged a few more times. */
    goesOn(kinds = Object.keys(acknowledged)) {
      const wanted = kinds.map((kind) => [kind, acknowledged[kind].length + (kind === 'scans' ? 10 * SCANNERS : 2)]);
      return eventually(
        () => expect(wanted.filter(([kind, count]) => acknowledged[kind].length < count)).toEqual([]),
        120_000,
      );
    },
    async stop() {
      running = false;
      await Promise.all(loops);
    },
  };
}
