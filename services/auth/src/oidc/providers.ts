import { Inject, Injectable } from '@nestjs/common';
import type { AuthOptions } from '@scamsieve/contracts/auth/credentials';
import { ProblemError } from '@scamsieve/contracts/problems';
import type { Log } from '@scamsieve/platform/log';
import * as oidc from 'openid-client';
import { LOG, SETTINGS, type AuthSettings } from '../settings.ts';
import type { Provider } from './providers-setting.ts';

const TIMEOUT_SECONDS = 4;

/** What one sign-in must remember between leaving for the provider and coming back. */
export interface Flow {
  provider: string;
  redirectUri: string;
  state: string;
  nonce: string;
  verifier: string;
}

export interface Identity {
  issuer: string;
  subject: string;
  /** Only if the provider has verified it. */
  email: string | undefined;
  name: string | undefined;
}

const textOf = (claim: unknown): string | undefined => (typeof claim === 'string' ? claim : undefined);

async function discover({ issuer, clientId, clientSecret }: Provider): Promise<oidc.Configuration> {
  // The specification's default is Basic. Some providers take the secret only in the body, and say so.
  const authenticate: oidc.ClientAuth = (server, ...request) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    const method = takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost;
    (clientSecret ? method(clientSecret) : oidc.None())(server, ...request);
  };
  // The setting allows http only on loopback.
  const execute = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
  return oidc.discovery(new URL(issuer), clientId, undefined, authenticate, { execute, timeout: TIMEOUT_SECONDS });
}

/** Talks to the operator's OpenID Connect providers: the code flow, with PKCE. */
@Injectable()
export class Providers {
  private readonly providers: Provider[];
  private readonly discovered = new Map<string, oidc.Configuration>();

  constructor(
    @Inject(SETTINGS) settings: AuthSettings,
    @Inject(LOG) private readonly log: Log,
  ) {
    this.providers = settings.OIDC_PROVIDERS ?? [];
  }

  list(): AuthOptions['providers'] {
    return this.providers.map(({ id, name }) => ({ id, name }));
  }

  begin(provider: string, origin: string): Promise<{ url: string; flow: Flow }> {
    return this.talk(provider, async (configuration) => {
      const redirectUri = `${origin}/api/auth/oidc/${provider}/callback`;
      const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
      const { href } = oidc.buildAuthorizationUrl(configuration, {
        redirect_uri: redirectUri,
        scope: 'openid email profile',
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
        state,
        nonce,
      });
      return { url: href, flow: { provider, redirectUri, state, nonce, verifier } };
    });
  }

  finish(flow: Flow, query: string): Promise<Identity> {
    return this.talk(flow.provider, async (configuration) => {
      const tokens = await oidc.authorizationCodeGrant(configuration, new URL(`${flow.redirectUri}?${query}`), {
        expectedState: flow.state,
        expectedNonce: flow.nonce,
        pkceCodeVerifier: flow.verifier,
      });
      const token = tokens.claims();
      if (!token) throw new Error('There was no ID token.');
      const asksMore = token.email === undefined && configuration.serverMetadata().userinfo_endpoint;
      const claims = asksMore ? await oidc.fetchUserInfo(configuration, tokens.access_token, token.sub) : token;
      // Some providers send the flag as text.
      const isVerified = claims.email_verified === true || claims.email_verified === 'true';
      return {
        issuer: token.iss,
        subject: token.sub,
        email: isVerified ? textOf(claims.email) : undefined,
        name: textOf(claims.name),
      };
    });
  }

  private async talk<T>(id: string, work: (configuration: oidc.Configuration) => Promise<T>): Promise<T> {
    const provider = this.providers.find((candidate) => candidate.id === id);
    if (!provider) throw new ProblemError('not_found', 'There is no such sign-in provider.');
    try {
      const configuration = this.discovered.get(id) ?? (await discover(provider));
      this.discovered.set(id, configuration);
      return await work(configuration);
    } catch (err) {
      this.log.warn({ err, provider: id }, 'Sign-in with a provider failed');
      throw new ProblemError('provider_failed', `Signing in with ${provider.name} did not work.`);
    }
  }
}
