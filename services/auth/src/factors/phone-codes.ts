import { Inject, Injectable } from '@nestjs/common';
import { fieldProblem, ProblemError } from '@scamsieve/contracts/problems';
import type { Sql } from '@scamsieve/platform/database/database';
import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/max';
import { Notices } from '../mail/notices.ts';
import { Attempts, DAY } from '../requests/attempts.ts';
import { isSameSecret, Secrets } from '../secrets.ts';
import { hasLocalInbox, SETTINGS, type AuthSettings } from '../settings.ts';
import type { Account } from '../users/accounts.ts';
import { newPhoneCode } from './codes.ts';
import type { StoredFactor } from './factors.ts';

const VALID_MINUTES = 5;

/** Only mobiles: texts to premium and satellite numbers are a way to run up the operator's bill. */
export function readMobileNumber(written: string | undefined, country: string): string {
  const number = parsePhoneNumberFromString(written ?? '', { defaultCountry: country as CountryCode, extract: false });
  if (number?.country && number.getType()?.endsWith('MOBILE')) return number.number;
  throw fieldProblem('phone', 'invalid_phone', 'Please enter a mobile number with its country code.');
}

@Injectable()
export class PhoneCodes {
  readonly areOffered: boolean;

  constructor(
    private readonly notices: Notices,
    private readonly attempts: Attempts,
    private readonly secrets: Secrets,
    @Inject(SETTINGS) settings: AuthSettings,
  ) {
    this.areOffered = Boolean(settings.SMS_FROM) || hasLocalInbox(settings);
  }

  requireOffered(): void {
    if (!this.areOffered) throw new ProblemError('not_configured', 'This server cannot send text messages.');
  }

  async send(
    sql: Sql,
    account: Account,
    { id, type, secret: number, isVerified }: StoredFactor,
  ): Promise<{ expiresIn: number }> {
    if (type !== 'phone' || !number) throw new ProblemError('invalid_request', 'No code can be sent to this factor.');
    this.requireOffered();
    await this.attempts.spend(sql, [{ of: ['phone-code', account.id], most: 20, seconds: DAY }]);
    const code = newPhoneCode();
    const content = { template: 'phone_code', code, validMinutes: VALID_MINUTES } as const;
    const refusal = await this.notices.send(sql, account, number, content, isVerified);
    if (refusal) throw refusal;
    await sql.query(
      'UPDATE auth.factors SET code_hash = $2, code_expires_at = now() + make_interval(mins => $3) WHERE id = $1',
      [id, this.secrets.sign('phone-code', id, code), VALID_MINUTES],
    );
    return { expiresIn: VALID_MINUTES * 60 };
  }

  matches({ id, codeHash }: StoredFactor, code: string): boolean {
    return isSameSecret(codeHash ?? '', this.secrets.sign('phone-code', id, code));
  }
}
