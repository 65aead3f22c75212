import { Controller, Post, Req } from '@nestjs/common';
import { grantSchema } from '@scamsieve/contracts/auth/forms';
import { GRANT } from '@scamsieve/contracts/auth/operations';
import { userSchema, type User } from '@scamsieve/contracts/auth/user';
import type { FastifyRequest } from 'fastify';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';

@Controller('api/admin')
export class AdminController {
  constructor(private readonly auth: AuthClient) {}

  @Post('grants')
  @Describe("Give or take a user's admin rights or plan", {
    access: 'admin',
    body: grantSchema,
    reply: userSchema,
    errors: [404],
  })
  grant(@Req() request: FastifyRequest): Promise<User> {
    return this.auth.forUser(GRANT, request, bodyOf(request, grantSchema));
  }
}
