import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import { ProblemError } from '@scamsieve/contracts/problems';
import { READ_SHARE } from '@scamsieve/contracts/shares/operations';
import type { Share } from '@scamsieve/contracts/shares/share';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { string } from 'yup';
import { RateLimits } from '../http/rate-limit.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { BuiltSite } from '../site/built-site.ts';
import { propertyTags } from '../site/pages.ts';
import { readShareId } from './share-id.ts';

/** The page can load without its preview, so it does not wait long for it. */
const PREVIEW_TIMEOUT_MS = 3000;

/** Chat apps run no scripts, so what they show must be in the page as it is served. */
function previewTags({ result, content }: Share): string {
  return propertyTags({
    'og:type': 'website',
    'og:title': result.analysis,
    'og:description': `“${content}” ${result.recommendation}`,
  });
}

@Controller('report')
export class SharePageController {
  constructor(
    private readonly services: Services,
    private readonly limits: RateLimits,
    private readonly site: BuiltSite,
  ) {}

  @Get(':id')
  @ApiExcludeEndpoint()
  @Describe("A share's page", { access: 'anyone', reply: string() })
  async page(@Req() request: FastifyRequest, @Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    let tags = '';
    try {
      await this.limits.count(request, reply, 1);
      tags = previewTags(await this.services.send(READ_SHARE, { id: readShareId(id) }, request.id, PREVIEW_TIMEOUT_MS));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      // The app then asks for itself, and tells the reader what is wrong.
      reply.code(error.toProblem().status);
    }
    const page = (await this.site.pages()).unlisted(this.site.visit(request).name, tags);
    await reply.type('text/html; charset=utf-8').header('x-robots-tag', 'noindex').send(page);
  }
}
