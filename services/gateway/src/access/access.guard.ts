import { Injectable, type ExecutionContext } from '@nestjs/common';
import { AuthGuard } from '@nestjs/passport';
import { roleAt, type Rights } from '@scamsieve/contracts/auth/access';
import { API_KEY_PREFIX } from '@scamsieve/contracts/auth/credentials';
import { DEVICE_TOKEN_PREFIX, type DeviceStatus } from '@scamsieve/contracts/devices/devices';
import { READ_DEVICE } from '@scamsieve/contracts/devices/operations';
import { ProblemError } from '@scamsieve/contracts/problems';
import { unavailable } from '@scamsieve/platform/requests/envelope';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Services } from '../services.ts';
import { AccessCopy } from './access-copy.ts';
import type { VerifiedToken } from './access-token.strategy.ts';
import { bearerOf, credentialOf } from './credentials.ts';
import { ACCESS_RULE, enforce, type AccessRule, type Caller } from './rules.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by the guard; absent for a guest. */
    caller?: Caller;
    /** Set by the guard under the rule `device`. */
    device?: DeviceStatus;
    /** Passport's name for the verified token. */
    user?: VerifiedToken;
  }
}

const toCaller = (userId: string, rights: Rights, session?: Caller['session']): Caller => ({
  userId,
  role: roleAt(rights, Date.now()),
  admin: rights.admin,
  timeZone: rights.timeZone,
  alertLevel: rights.alertLevel,
  session,
});

/** Finds out who calls, and holds them to the route's rule. Credentials that fail never make a guest. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  /** Checking a signature costs about as much as the rest of a scan does here. */
  private readonly verified = new LRUCache<string, VerifiedToken>({ max: 20_000 });

  constructor(
    private readonly copy: AccessCopy,
    private readonly services: Services,
  ) {
    super();
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = Reflect.getMetadata(ACCESS_RULE, context.getHandler()) as AccessRule | undefined;
    if (!rule) throw new Error(`${context.getHandler().name} declares no access rule.`);
    if (rule === 'anyone') return true;
    const request = context.getArgByIndex<FastifyRequest>(0);
    if (rule === 'device') {
      request.device = await this.byDeviceToken(request);
      return true;
    }
    const credential = credentialOf(request);
    if (credential !== undefined) {
      if (!this.copy.isReady()) throw unavailable();
      request.caller = credential.startsWith(API_KEY_PREFIX)
        ? this.byApiKey(request)
        : this.bySession(this.recall(credential) ?? (await this.verify(credential, context)));
    }
    enforce(rule, request.caller);
    return true;
  }

  override handleRequest<Token>(error: unknown, token: Token | false, refusal: Error | undefined): Token {
    if (token && !error) return token;
    if (refusal instanceof ProblemError) throw refusal;
    if (refusal?.name === 'TokenExpiredError')
      throw new ProblemError('token_expired', 'The access token has expired: POST /api/auth/refresh renews it.');
    throw new ProblemError('invalid_token', 'Invalid JWT signature');
  }

  private recall(credential: string): VerifiedToken | undefined {
    const token = this.verified.get(credential);
    return token && token.exp * 1000 > Date.now() && this.copy.verifyingKey(token.keyId) ? token : undefined;
  }

  private async verify(credential: string, context: ExecutionContext): Promise<VerifiedToken> {
    await super.canActivate(context);
    const token = context.getArgByIndex<FastifyRequest>(0).user as VerifiedToken;
    this.verified.set(credential, token);
    return token;
  }

  private bySession({ sub, sid, exp, version, rights }: VerifiedToken): Caller {
    const session = { id: sid, expiresAt: exp * 1000 };
    const news = this.copy.user(sub);
    if (!news || news.version <= version) return toCaller(sub, rights, session);
    if (news.sessionIds.includes(sid)) return toCaller(sub, news.rights, session);
    throw new ProblemError('session_ended', 'This session has ended. Please sign in again.');
  }

  /** Devices call seldom and can wait, so the auth service is asked each time. */
  private byDeviceToken(request: FastifyRequest): Promise<DeviceStatus> {
    const token = bearerOf(request);
    if (!token?.startsWith(DEVICE_TOKEN_PREFIX))
      throw new ProblemError('device_unknown', "Send a paired device's token as `Authorization: Bearer`.");
    return this.services.send(READ_DEVICE, { token }, request.id);
  }

  private byApiKey(request: FastifyRequest): Caller {
    const owner = this.copy.ownerOf(bearerOf(request));
    if (!owner) throw new ProblemError('invalid_token', 'This API key is unknown or has been revoked.');
    return toCaller(owner.userId, owner.rights);
  }
}
