import { Controller, Get, Inject } from '@nestjs/common';
import { siteSchema, type Site } from '@scamsieve/contracts/site/site';
import { Describe } from '../openapi/describe.ts';
import { SETTINGS, type GatewaySettings } from '../settings.ts';

@Controller()
export class SiteController {
  constructor(@Inject(SETTINGS) private readonly settings: GatewaySettings) {}

  @Get('api/site')
  @Describe("The operator's contact details and promises", { access: 'anyone', reply: siteSchema })
  read(): Site {
    const { settings } = this;
    return {
      supportEmail: settings.SUPPORT_EMAIL,
      supportPhone: settings.SUPPORT_PHONE,
      supportHours: settings.SUPPORT_HOURS,
      replyHours: settings.SUPPORT_REPLY_HOURS,
      legalName: settings.LEGAL_NAME,
      legalAddress: settings.LEGAL_ADDRESS,
      jurisdiction: settings.LEGAL_JURISDICTION,
      privacyEmail: settings.PRIVACY_EMAIL ?? settings.SUPPORT_EMAIL,
      securityEmail: settings.SECURITY_EMAIL ?? settings.SUPPORT_EMAIL,
      refundDays: settings.REFUND_DAYS,
      socialLinks: settings.SOCIAL_LINKS ?? [],
    };
  }
}
