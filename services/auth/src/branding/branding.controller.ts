import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import type { Branding } from '@scamsieve/contracts/admin/branding';
import { CHANGE_BRANDING } from '@scamsieve/contracts/admin/operations';
import type { RequestOf } from '@scamsieve/contracts/messages';
import { audit } from '@scamsieve/platform/events/audit';
import { Outbox } from '@scamsieve/platform/events/outbox';
import type { HandlerContext } from '@scamsieve/platform/requests/envelope';
import { Handles } from '@scamsieve/platform/requests/request-server';
import { Writes } from '../requests/writes.ts';
import { BrandingAnnouncer, readBranding } from './branding.ts';
import { logoTypeOf } from './logo.ts';

@Controller()
export class BrandingController {
  constructor(
    private readonly writes: Writes,
    private readonly outbox: Outbox,
    private readonly announcer: BrandingAnnouncer,
  ) {}

  @Handles(CHANGE_BRANDING)
  async change(
    @Payload() { adminId, name, logo }: RequestOf<typeof CHANGE_BRANDING>,
    @Ctx() context: HandlerContext,
  ): Promise<Branding> {
    const file = logo ? Buffer.from(logo, 'base64') : null;
    const type = file && logoTypeOf(file);
    const branding = await this.writes.once(context, async (sql) => {
      if (name === undefined && logo === undefined) return readBranding(sql);
      await sql.query('UPDATE auth.branding SET version = version + 1, name = coalesce($1, name)', [name]);
      if (logo !== undefined) await sql.query('UPDATE auth.branding SET logo_type = $1, logo = $2', [type, file]);
      const detail = { name, logo: logo === undefined ? undefined : (type ?? 'default') };
      await audit(this.outbox, sql, { adminId, action: 'branding.changed', target: '', detail });
      return readBranding(sql);
    });
    this.announcer.runSoon();
    return branding;
  }
}
