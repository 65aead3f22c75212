import { Controller, Get, Patch, Put, Req } from '@nestjs/common';
import { auditLogSchema, type AuditEntry } from '@scamsieve/contracts/admin/audit';
import { brandingChangeSchema, brandingSchema, type Branding } from '@scamsieve/contracts/admin/branding';
import {
  CHANGE_BRANDING,
  LIST_USERS,
  READ_AUDIT_LOG,
  READ_QUOTAS,
  SET_QUOTAS,
} from '@scamsieve/contracts/admin/operations';
import { quotaChangeSchema, quotasSchema, type QuotaSettings } from '@scamsieve/contracts/admin/quotas';
import { managedUsersSchema, type ManagedUser } from '@scamsieve/contracts/admin/users';
import { pageSchema } from '@scamsieve/contracts/paging';
import { parse } from '@scamsieve/contracts/parse';
import type { FastifyRequest } from 'fastify';
import { ownerOf } from '../access/rules.ts';
import { bodyOf } from '../http/json-body.ts';
import { Describe } from '../openapi/describe.ts';
import { Services } from '../services.ts';

@Controller('api/admin')
export class SettingsController {
  constructor(private readonly services: Services) {}

  @Get('users')
  @Describe('Accounts, newest first', { access: 'admin', query: pageSchema, reply: managedUsersSchema, errors: [400] })
  async users(@Req() { query, id }: FastifyRequest): Promise<ManagedUser[]> {
    return (await this.services.send(LIST_USERS, parse(pageSchema, query), id)).items;
  }

  @Get('audit')
  @Describe('What admins did, newest first', {
    access: 'admin',
    query: pageSchema,
    reply: auditLogSchema,
    errors: [400],
  })
  async auditLog(@Req() { query, id }: FastifyRequest): Promise<AuditEntry[]> {
    return (await this.services.send(READ_AUDIT_LOG, parse(pageSchema, query), id)).items;
  }

  @Get('quotas')
  @Describe('The limits on scans', { access: 'admin', reply: quotasSchema })
  quotas(@Req() { id }: FastifyRequest): Promise<QuotaSettings> {
    return this.services.send(READ_QUOTAS, {}, id);
  }

  @Put('quotas')
  @Describe('Change the limits on scans', { access: 'admin', body: quotaChangeSchema, reply: quotasSchema })
  setQuotas(@Req() request: FastifyRequest): Promise<QuotaSettings> {
    const adminId = ownerOf(request.caller).userId;
    return this.services.send(SET_QUOTAS, { ...bodyOf(request, quotaChangeSchema), adminId }, request.id);
  }

  @Patch('branding')
  @Describe("Change the site's name or logo", { access: 'admin', body: brandingChangeSchema, reply: brandingSchema })
  changeBranding(@Req() request: FastifyRequest): Promise<Branding> {
    const adminId = ownerOf(request.caller).userId;
    return this.services.send(CHANGE_BRANDING, { ...bodyOf(request, brandingChangeSchema), adminId }, request.id);
  }
}
