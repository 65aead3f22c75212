import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import { ProblemError } from '@scamsieve/contracts/problems';
import { READ_SHARE } from '@scamsieve/contracts/shares/operations';
import type { Share } from '@scamsieve/contracts/shares/share';
import escape from 'escape-html';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { string } from 'yup';
import { RateLimits } from '../http/rate-limit.ts';
import { readAppPage } from '../http/web-app.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';
import { readShareId } from './share-id.ts';

/** The page can load without its preview, so it does not wait long for it. */
const PREVIEW_TIMEOUT_MS = 3000;

/** Chat apps run no scripts, so what they show must be in the page as it is served. */
function previewTags({ result, content }: Share): string {
  const tags = {
    'og:type': 'website',
    'og:title': result.analysis,
    'og:description': `“${content}” ${result.recommendation}`,
  };
  return Object.entries(tags)
    .map(([property, text]) => `<meta property="${property}" content="${escape(text)}" />`)
    .join('');
}

@Controller('report')
export class SharePageController {
  constructor(
    private readonly services: Services,
    private readonly limits: RateLimits,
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
    // A function, because `$` has a meaning in a replacement string.
    const page = (await readAppPage()).replace(
      '</head>',
      () => `<meta name="robots" content="noindex" />${tags}</head>`,
    );
    await reply.type('text/html; charset=utf-8').header('x-robots-tag', 'noindex').send(page);
  }
}
