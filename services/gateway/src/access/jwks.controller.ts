import { Controller, Get } from '@nestjs/common';
import type { PublicKey } from '@scamsieve/contracts/auth/access';
import { unavailable } from '@scamsieve/platform/requests/envelope';
import { array, object } from 'yup';
import { Describe } from '../openapi/describe.ts';
import { AccessCopy } from './access-copy.ts';

@Controller('.well-known/jwks.json')
export class JwksController {
  constructor(private readonly copy: AccessCopy) {}

  @Get()
  @Describe('The keys that verify access tokens', {
    access: 'anyone',
    reply: object({ keys: array(object()).required() }),
  })
  read(): { keys: PublicKey[] } {
    if (!this.copy.isReady()) throw unavailable();
    return { keys: this.copy.publicKeys };
  }
}
