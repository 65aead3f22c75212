import { Controller, Delete, Get, Patch, Req, Res } from '@nestjs/common';
import { READ_PREFERENCES } from '@scamsieve/contracts/alerts/operations';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { confirmationSchema } from '@scamsieve/contracts/auth/forms';
import { DELETE_ACCOUNT, EXPORT_ACCOUNT, UPDATE_PROFILE } from '@scamsieve/contracts/auth/operations';
import { profileSchema, userSchema, type User } from '@scamsieve/contracts/auth/user';
import { EXPORT_DELIVERIES } from '@scamsieve/contracts/notifications/operations';
import { MAX_HISTORY_PAGE, type History } from '@scamsieve/contracts/scan/history';
import { READ_HISTORY } from '@scamsieve/contracts/scan/operations';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Readable } from 'node:stream';
import { object } from 'yup';
import { ownerOf } from '../access/rules.ts';
import { exportPartner } from '../affiliate/export-partner.ts';
import { exportScoreAndLists } from '../history/export-own.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { readContributions } from '../reports/contributions.ts';
import { Services } from '../services.ts';
import { exportShares } from '../shares/export-shares.ts';
import { exportTickets } from '../support/export-tickets.ts';
import { AuthClient } from './auth-client.ts';
import { SessionCookies } from './session-cookies.ts';

/** `parts` as JSON, with the scans added a page at a time. If a page fails, the download breaks off. */
async function* writeExport(
  parts: object,
  first: History,
  next: (cursor: string) => Promise<History>,
): AsyncGenerator<string> {
  yield `${JSON.stringify(parts, null, 2).slice(0, -2)},\n  "scans": [`;
  let separator = '';
  for (let page = first; ; page = await next(page.nextCursor)) {
    for (const scan of page.items) {
      yield `${separator}\n    ${JSON.stringify(scan)}`;
      separator = ',';
    }
    if (page.nextCursor === null) break;
  }
  yield '\n  ]\n}\n';
}

@Controller('api/account')
export class AccountController {
  constructor(
    private readonly auth: AuthClient,
    private readonly services: Services,
    private readonly cookies: SessionCookies,
  ) {}

  @Patch()
  @Describe('Change the profile', { access: 'session', body: profileSchema, reply: userSchema })
  update(@Req() request: FastifyRequest): Promise<User> {
    return this.auth.forUser(UPDATE_PROFILE, request, bodyOf(request, profileSchema));
  }

  @Delete()
  @Describe('Delete the account and all its data', { access: 'session', body: confirmationSchema, reply: emptySchema })
  async delete(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    await this.auth.forUser(DELETE_ACCOUNT, request, bodyOf(request, confirmationSchema));
    this.cookies.close(reply);
    this.cookies.clear(reply, 'device');
    return {};
  }

  @Get('export')
  @Describe('Download all that every service holds about the user', { access: 'session', reply: object() })
  async export(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const owner = ownerOf(request.caller);
    const history = (cursor?: string): Promise<History> =>
      this.services.send(READ_HISTORY, { ...owner, cursor, limit: MAX_HISTORY_PAGE }, request.id);
    const [account, contributions, deliveries, scans] = await Promise.all([
      this.auth.forUser(EXPORT_ACCOUNT, request, {}),
      readContributions(this.services, owner.userId, request.id),
      this.services.send(EXPORT_DELIVERIES, owner, request.id),
      history(),
    ]);
    const own = await exportScoreAndLists(this.services, owner.userId, request.id);
    const shares = await exportShares(this.services, owner.userId, request.id);
    const affiliate = await exportPartner(this.services, owner.userId, request.id);
    const tickets = await exportTickets(this.services, owner.userId, request.id);
    const alertPreferences = await this.services.send(READ_PREFERENCES, owner, request.id);
    const parts = {
      exportedAt: new Date(),
      ...account,
      ...contributions,
      ...own,
      shares,
      affiliate,
      tickets,
      alertPreferences,
      deliveries: deliveries.items,
    };
    await reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', 'attachment; filename="scamsieve-account.json"')
      .send(Readable.from(writeExport(parts, scans, history)));
  }
}
