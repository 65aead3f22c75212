import { setTimeout as sleep } from 'node:timers/promises';

const PASSWORD = 'granite meadow okra 63';

export interface Member {
  email: string;
  cookie: string;
}

async function submit(url: string, email: string): Promise<Response> {
  const body = JSON.stringify({ email, password: PASSWORD });
  const response = await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  await response.arrayBuffer();
  return response;
}

/** Free accounts, so that each scan is charged to a counter. */
export async function registerMembers(site: string, count: number): Promise<Member[]> {
  const members: Member[] = [];
  while (members.length < count) {
    const email = `member${members.length}@example.org`;
    const { status, headers } = await submit(`${site}/api/auth/register`, email);
    const cookie = /ss_access=[^;]+/u.exec(headers.get('set-cookie') ?? '')?.[0];
    if (!cookie) throw new Error(`Registering answered ${status}.`);
    members.push({ email, cookie });
  }
  return members;
}

/** Begins sign-ins at a steady rate, however slowly they are answered. Resolves with the number that failed. */
export async function keepSigningIn(
  site: string,
  members: Member[],
  perSecond: number,
  seconds: number,
): Promise<number> {
  const signIns = Array.from({ length: perSecond * seconds }, async (_, index) => {
    await sleep((index * 1000) / perSecond);
    return (await submit(`${site}/api/auth/login`, members[index % members.length]?.email ?? '')).ok;
  });
  return (await Promise.all(signIns)).filter((ok) => !ok).length;
}
