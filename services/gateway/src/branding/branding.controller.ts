import { Controller, Get, Req, Res } from '@nestjs/common';
import { brandingSchema, type Branding } from '@scamsieve/contracts/admin/branding';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { string } from 'yup';
import { Describe } from '../openapi/describe.ts';
import { BrandingCopy } from './branding-copy.ts';

/** Outside /api/, because every page loads these and they should not use up the rate limit. */
@Controller()
export class BrandingController {
  constructor(private readonly copy: BrandingCopy) {}

  @Get('branding.json')
  @Describe("The site's name and logo", { access: 'anyone', reply: brandingSchema })
  read(): Branding {
    return this.copy.branding;
  }

  @Get('branding/logo')
  @Describe("The operator's logo, as a picture", { access: 'anyone', reply: string(), errors: [404] })
  async logo(@Req() { url }: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<Buffer> {
    await this.copy.catchUp(Number(/[?&]v=(\d+)/u.exec(url)?.[1] ?? 0));
    const { logo, branding } = this.copy;
    if (!logo) throw new ProblemError('not_found', 'This site has no logo of its own.');
    if (url === branding.logo) reply.header('cache-control', 'max-age=86400');
    // Mails show it too.
    reply.type(logo.type).header('cross-origin-resource-policy', 'cross-origin');
    return logo.file;
  }
}
