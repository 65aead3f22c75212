import type { Message } from '../rendering/render.ts';
import type { NotificationsSettings } from '../settings.ts';
import type { Failure, Sender } from './sender.ts';

const TIMEOUT_MS = 15_000;

/** As with mail, a refused password is the operator's to mend, and no fault of this message. */
const PASSING_STATUSES = [401, 408, 429];

type SmsSettings = Pick<NotificationsSettings, 'SMS_API_URL' | 'SMS_ACCOUNT_SID' | 'SMS_AUTH_TOKEN' | 'SMS_FROM'>;

/** Creates a Message resource of Twilio's 2010-04-01 API. */
export class SmsSender implements Sender {
  constructor(private readonly settings: SmsSettings) {}

  async send(_deliveryId: string, { to, text }: Message): Promise<Failure | undefined> {
    const response = await this.post(to, text).catch(() => undefined);
    if (!response) return { code: 'sms_unreachable', isPermanent: false };
    const answer = (await response.json().catch(() => null)) as { code?: unknown } | null;
    if (response.ok) return undefined;
    const { status } = response;
    return {
      code: typeof answer?.code === 'number' ? `sms_${status}_${answer.code}` : `sms_${status}`,
      isPermanent: status < 500 && !PASSING_STATUSES.includes(status),
    };
  }

  private post(to: string, text: string): Promise<Response> {
    const { SMS_API_URL: api, SMS_ACCOUNT_SID: sid = '', SMS_AUTH_TOKEN: token, SMS_FROM: from = '' } = this.settings;
    const sender = /^MG[\da-f]{32}$/iu.test(from) ? 'MessagingServiceSid' : 'From';
    return fetch(`${api.replace(/\/$/u, '')}/2010-04-01/Accounts/${encodeURIComponent(sid)}/Messages.json`, {
      method: 'POST',
      headers: { authorization: `Basic ${Buffer.from(`${sid}:${token}`).toString('base64')}` },
      body: new URLSearchParams({ To: to, [sender]: from, Body: text }),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }
}
