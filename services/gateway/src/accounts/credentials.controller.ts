import { Controller, Post, Req, Res } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import {
  changeEmailSchema,
  changePasswordSchema,
  forgotPasswordSchema,
  mailedLinkSchema,
  resetPasswordSchema,
} from '@scamsieve/contracts/auth/forms';
import {
  CHANGE_EMAIL,
  CHANGE_PASSWORD,
  FORGOT_PASSWORD,
  RESET_PASSWORD,
  SEND_VERIFICATION,
  VERIFY_EMAIL,
} from '@scamsieve/contracts/auth/operations';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';
import { SessionCookies } from './session-cookies.ts';

@Controller('api/auth')
export class CredentialsController {
  constructor(
    private readonly auth: AuthClient,
    private readonly cookies: SessionCookies,
  ) {}

  @Post('send-verification')
  @Describe('Mail another link that verifies the address', { access: 'session', reply: emptySchema })
  sendVerification(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(SEND_VERIFICATION, request, {});
  }

  @Post('verify-email')
  @Describe('Verify an address, or confirm a new one', {
    access: 'anyone',
    body: mailedLinkSchema,
    reply: emptySchema,
    errors: [401, 409],
  })
  verifyEmail(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forVisitor(VERIFY_EMAIL, request, bodyOf(request, mailedLinkSchema));
  }

  @Post('change-email')
  @Describe('Mail a link that confirms a new address', {
    access: 'session',
    body: changeEmailSchema,
    reply: emptySchema,
    errors: [409],
  })
  changeEmail(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forUser(CHANGE_EMAIL, request, bodyOf(request, changeEmailSchema));
  }

  @Post('forgot-password')
  @Describe('Mail a reset link, if the address has an account', {
    access: 'anyone',
    body: forgotPasswordSchema,
    reply: emptySchema,
  })
  forgotPassword(@Req() request: FastifyRequest): Promise<object> {
    return this.auth.forVisitor(FORGOT_PASSWORD, request, bodyOf(request, forgotPasswordSchema));
  }

  @Post('reset-password')
  @Describe('Set a password with a mailed link, and end every session', {
    access: 'anyone',
    body: resetPasswordSchema,
    reply: emptySchema,
  })
  async resetPassword(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<object> {
    const { deviceToken } = await this.auth.forVisitor(RESET_PASSWORD, request, bodyOf(request, resetPasswordSchema));
    this.cookies.set(reply, 'device', deviceToken);
    return {};
  }

  @Post('change-password')
  @Describe('Change the password, and end the other sessions', {
    access: 'session',
    body: changePasswordSchema,
    reply: emptySchema,
  })
  async changePassword(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<object> {
    const { deviceToken } = await this.auth.forUser(CHANGE_PASSWORD, request, bodyOf(request, changePasswordSchema));
    this.cookies.set(reply, 'device', deviceToken);
    return {};
  }
}
