import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { TOKEN_ALGORITHM, TOKEN_ISSUER, type AccessClaims } from '@scamsieve/contracts/auth/access';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { FastifyRequest } from 'fastify';
import { Strategy, type SecretOrKeyProvider } from 'passport-jwt';
import { AccessCopy } from './access-copy.ts';
import { credentialOf } from './credentials.ts';

export interface VerifiedToken extends AccessClaims {
  keyId: string;
}

function keyIdOf(token = ''): string {
  try {
    return String(
      (JSON.parse(Buffer.from(token.split('.', 1).join(), 'base64url').toString()) as { kid: unknown }).kid,
    );
  } catch {
    return '';
  }
}

function keyFrom(copy: AccessCopy): SecretOrKeyProvider {
  return (_request, token: string, done) => {
    // jsonwebtoken takes a parsed key, though passport-jwt's types do not say so.
    const key = copy.verifyingKey(keyIdOf(token)) as Buffer | undefined;
    if (key) return done(null, key);
    done(
      new ProblemError(
        'invalid_token',
        copy.publicKeys.length > 0 ? 'No matching signing key found in JWKS' : 'JWKS is empty',
      ),
    );
  };
}

/** Checks an access token against the keys that /.well-known/jwks.json serves. */
@Injectable()
export class AccessTokenStrategy extends PassportStrategy(Strategy, 'jwt') {
  constructor(copy: AccessCopy) {
    super({
      jwtFromRequest: (request: FastifyRequest) => credentialOf(request) ?? null,
      secretOrKeyProvider: keyFrom(copy),
      algorithms: [TOKEN_ALGORITHM],
      issuer: TOKEN_ISSUER,
      passReqToCallback: true,
    });
  }

  validate(request: FastifyRequest, claims: AccessClaims): VerifiedToken {
    return { ...claims, keyId: keyIdOf(credentialOf(request)) };
  }
}
