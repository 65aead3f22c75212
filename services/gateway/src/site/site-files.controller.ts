import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import escape from 'escape-html';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { object, string } from 'yup';
import { BrandingCopy } from '../branding/branding-copy.ts';
import { Describe } from '../openapi/describe.ts';
import { SETTINGS, type GatewaySettings } from '../settings.ts';
import { BuiltSite } from './built-site.ts';
import { manifestOf } from './manifest.ts';

/** RFC 9116 asks for less than a year. The file is made from the running settings, so the date moves on. */
const SECURITY_TXT_DAYS = 180;

const TEXT = { access: 'anyone', reply: string() } as const;
const lines = (...all: string[]): string => `${all.join('\n')}\n`;

/** The files that browsers, crawlers and researchers look for by name. */
@Controller()
export class SiteFilesController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly site: BuiltSite,
    private readonly copy: BrandingCopy,
  ) {}

  @Get('manifest.webmanifest')
  @Describe("The installable app's manifest", { access: 'anyone', reply: object() })
  manifest(@Res({ passthrough: true }) reply: FastifyReply): object {
    reply.type('application/manifest+json');
    return manifestOf(this.copy.branding, this.copy.logo);
  }

  @Get('robots.txt')
  @Describe('What crawlers may fetch', TEXT)
  robots(@Req() request: FastifyRequest): string {
    // Public pages read these. Private pages are not named: a crawler must fetch one to see its `noindex`.
    const open = ['site', 'openapi.json', 'reports$', 'reports?', 'threat-intelligence'];
    return lines(
      'User-agent: *',
      ...open.map((route) => `Allow: /api/${route}`),
      'Disallow: /api/',
      `Sitemap: ${this.site.visit(request).origin}/sitemap.xml`,
    );
  }

  @Get('sitemap.xml')
  @Describe('The public pages', TEXT)
  async sitemap(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const addresses = (await this.site.pages()).addresses(this.site.visit(request));
    reply.type('application/xml; charset=utf-8');
    return lines(
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...addresses.map((address) => `<url><loc>${escape(address)}</loc></url>`),
      '</urlset>',
    );
  }

  @Get(['.well-known/security.txt', 'security.txt'])
  @Describe('Where to report a security flaw (RFC 9116)', TEXT)
  security(@Req() request: FastifyRequest): string {
    const { origin } = this.site.visit(request);
    const email = this.settings.SECURITY_EMAIL ?? this.settings.SUPPORT_EMAIL;
    const lastDay = new Date(Date.now() + SECURITY_TXT_DAYS * 86_400_000).toISOString().slice(0, 10);
    return lines(
      ...(email ? [`Contact: mailto:${email}`] : []),
      `Contact: ${origin}/contact`,
      `Expires: ${lastDay}T00:00:00Z`,
      `Policy: ${origin}/responsible-disclosure`,
      `Canonical: ${origin}/.well-known/security.txt`,
    );
  }
}
