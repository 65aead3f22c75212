import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

/** A real OpenID Connect provider, which signs in whoever `person` is. */
export async function startProvider(siteUrl, onStop) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onStop(() => server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const client = { clientId: 'scamsieve', clientSecret: 'the client secret' };
  const settings = { OIDC_PROVIDERS: JSON.stringify([{ id: 'local', name: 'Local', issuer, ...client }]) };
  const state = { person: undefined, issuer, settings };

  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: client.clientId,
        client_secret: client.clientSecret,
        redirect_uris: [`${siteUrl}/api/auth/oidc/local/callback`],
      },
    ],
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: (_context, accountId) => ({ accountId, claims: () => state.person }),
  });
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return answer(request, response);
    const accountId = state.person.sub;
    const grant = new provider.Grant({ accountId, clientId: client.clientId });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return state;
}
