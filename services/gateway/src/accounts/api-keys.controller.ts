import { Controller, Delete, Get, Param, Post, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import {
  apiKeyListSchema,
  createdApiKeySchema,
  type ApiKeyList,
  type CreatedApiKey,
} from '@scamsieve/contracts/auth/credentials';
import { newApiKeySchema } from '@scamsieve/contracts/auth/forms';
import { byIdSchema, CREATE_API_KEY, LIST_API_KEYS, REVOKE_API_KEY } from '@scamsieve/contracts/auth/operations';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';

@Controller('api/auth/api-keys')
export class ApiKeysController {
  constructor(private readonly auth: AuthClient) {}

  @Get()
  @Describe('List the API keys', { access: 'session', reply: apiKeyListSchema })
  list(@Req() request: FastifyRequest): Promise<ApiKeyList> {
    return this.auth.forUser(LIST_API_KEYS, request, {});
  }

  @Post()
  @Describe('Make an API key', {
    access: 'pro_session',
    body: newApiKeySchema,
    reply: createdApiKeySchema,
    errors: [409],
  })
  create(@Req() request: FastifyRequest): Promise<CreatedApiKey> {
    return this.auth.forUser(CREATE_API_KEY, request, bodyOf(request, newApiKeySchema));
  }

  @Delete(':id')
  @Describe('Revoke an API key', { access: 'session', reply: emptySchema, errors: [400, 404] })
  revoke(@Req() request: FastifyRequest, @Param('id') id: string): Promise<object> {
    return this.auth.forUser(REVOKE_API_KEY, request, parse(byIdSchema, { id }));
  }
}
