import { setTimeout as sleep } from 'node:timers/promises';

export const PASSWORD = 'granite meadow okra 63';

export interface Member {
  email: string;
  cookie: string;
}

/** Registers or signs in. Resolves with the access cookie, if it worked. */
export async function submit(url: string, email: string): Promise<string | undefined> {
  const body = JSON.stringify({ email, password: PASSWORD });
  const response = await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  await response.arrayBuffer();
  return /ss_access=[^;]+/u.exec(response.headers.get('set-cookie') ?? '')?.[0];
}

/** Free accounts, so that each scan is charged to a counter. */
export async function registerMembers(site: string, count: number): Promise<Member[]> {
  const members: Member[] = [];
  while (members.length < count) {
    const email = `member${members.length}@example.org`;
    const cookie = await submit(`${site}/api/auth/register`, email);
    if (!cookie) throw new Error('Registering failed.');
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
    return submit(`${site}/api/auth/login`, members[index % members.length]?.email ?? '');
  });
  return (await Promise.all(signIns)).filter((cookie) => !cookie).length;
}
