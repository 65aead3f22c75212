import { Controller, Get, Post, Req } from '@nestjs/common';
import { emptySchema } from '@scamsieve/contracts/auth/callers';
import { userSchema, type User } from '@scamsieve/contracts/auth/user';
import {
  billingSchema,
  checkoutSchema,
  demoActionSchema,
  redirectSchema,
  startTrialSchema,
} from '@scamsieve/contracts/billing/billing';
import type { Billing, Redirect } from '@scamsieve/contracts/billing/billing';
import {
  OPEN_CHECKOUT,
  OPEN_PORTAL,
  PLAY_DEMO,
  READ_BILLING,
  RECEIVE_WEBHOOK,
  START_TRIAL,
} from '@scamsieve/contracts/billing/operations';
import type { FastifyRequest } from 'fastify';
import { object } from 'yup';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { AuthClient } from './auth-client.ts';

@Controller('api/billing')
export class BillingController {
  constructor(private readonly auth: AuthClient) {}

  @Get()
  @Describe("The user's subscription", { access: 'session', reply: billingSchema })
  read(@Req() request: FastifyRequest): Promise<Billing> {
    return this.auth.forUser(READ_BILLING, request, {});
  }

  @Post('trial')
  @Describe('Start the one free trial', { access: 'session', body: startTrialSchema, reply: userSchema, errors: [409] })
  startTrial(@Req() request: FastifyRequest): Promise<User> {
    return this.auth.forUser(START_TRIAL, request, bodyOf(request, startTrialSchema));
  }

  @Post('checkout')
  @Describe('Where to pay for a plan', {
    access: 'session',
    body: checkoutSchema,
    reply: redirectSchema,
    errors: [409, 502],
  })
  checkOut(@Req() request: FastifyRequest): Promise<Redirect> {
    return this.auth.forUser(OPEN_CHECKOUT, request, bodyOf(request, checkoutSchema));
  }

  @Post('portal')
  @Describe('Where to change or cancel a plan', { access: 'session', reply: redirectSchema, errors: [409, 502] })
  openPortal(@Req() request: FastifyRequest): Promise<Redirect> {
    return this.auth.forUser(OPEN_PORTAL, request, {});
  }

  @Post('demo')
  @Describe('Play a payment event in Demo Mode', {
    access: 'session',
    body: demoActionSchema,
    reply: billingSchema,
    errors: [404, 409],
  })
  play(@Req() request: FastifyRequest): Promise<Billing> {
    return this.auth.forUser(PLAY_DEMO, request, bodyOf(request, demoActionSchema));
  }

  @Post('webhook')
  @Describe("Stripe's signed events", { access: 'anyone', body: object(), reply: emptySchema, errors: [409, 502] })
  receive(@Req() request: FastifyRequest): Promise<object> {
    const signature = String(request.headers['stripe-signature'] ?? '');
    return this.auth.forVisitor(RECEIVE_WEBHOOK, request, { body: request.bodyBytes?.toString() ?? '', signature });
  }
}
