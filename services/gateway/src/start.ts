import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Backends } from '@scamsieve/platform/backends';
import { Broker } from '@scamsieve/platform/broker/broker';
import { nestLogger, type Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { waitUntil } from '@scamsieve/platform/process/wait-until';
import { isProduction } from '@scamsieve/platform/production';
import { Replies } from '@scamsieve/platform/requests/replies';
import { AccessCopy } from './access/access-copy.ts';
import { AccessTokenStrategy } from './access/access-token.strategy.ts';
import { AccessGuard } from './access/access.guard.ts';
import { JwksController } from './access/jwks.controller.ts';
import { AccountController } from './accounts/account.controller.ts';
import { AdminController } from './accounts/admin.controller.ts';
import { ApiKeysController } from './accounts/api-keys.controller.ts';
import { AuthClient } from './accounts/auth-client.ts';
import { BillingController } from './accounts/billing.controller.ts';
import { CredentialsController } from './accounts/credentials.controller.ts';
import { FactorsController } from './accounts/factors.controller.ts';
import { OidcController } from './accounts/oidc.controller.ts';
import { SecondStepController } from './accounts/second-step.controller.ts';
import { SessionCookies } from './accounts/session-cookies.ts';
import { SessionsController } from './accounts/sessions.controller.ts';
import { SignInController } from './accounts/sign-in.controller.ts';
import { OverviewController } from './admin/overview.controller.ts';
import { SettingsController } from './admin/settings.controller.ts';
import { UpkeepController } from './admin/upkeep.controller.ts';
import { AffiliateController } from './affiliate/affiliate.controller.ts';
import { AnalyticsController } from './affiliate/analytics.controller.ts';
import { PartnersController } from './affiliate/partners.controller.ts';
import { ReferralCookie } from './affiliate/referral-cookie.ts';
import { AlertsController } from './alerts/alerts.controller.ts';
import { DeliveriesController } from './alerts/deliveries.controller.ts';
import { BrandingCopy } from './branding/branding-copy.ts';
import { BrandingController } from './branding/branding.controller.ts';
import { FamilyController } from './family/family.controller.ts';
import { GuardiansController } from './family/guardians.controller.ts';
import { DevicesController } from './devices/devices.controller.ts';
import { DownloadsController } from './devices/downloads.controller.ts';
import { ExtensionController } from './devices/extension.controller.ts';
import { HealthController } from './health/health.controller.ts';
import { HistoryController } from './history/history.controller.ts';
import { OwnListsController } from './history/own-lists.controller.ts';
import { Draining } from './http/draining.ts';
import { Networks } from './http/networks.ts';
import { ProblemFilter } from './http/problems.ts';
import { RateLimits } from './http/rate-limit.ts';
import { SameOriginGuard } from './http/same-origin.ts';
import { createHttpServer } from './http/server.ts';
import { shedScans } from './http/shedding.ts';
import { InboxController } from './inbox/inbox.controller.ts';
import { Countries } from './live/countries.ts';
import { LiveStreams } from './live/live-streams.ts';
import { LiveController } from './live/live.controller.ts';
import { ListsController } from './lists/lists.controller.ts';
import { OpenApiController } from './openapi/openapi.controller.ts';
import { AppealsController } from './reports/appeals.controller.ts';
import { ModerationController } from './reports/moderation.controller.ts';
import { ReportsController } from './reports/reports.controller.ts';
import { ChannelList } from './recovery/channel-list.ts';
import { ChannelsController } from './recovery/channels.controller.ts';
import { Guests } from './scans/guests.ts';
import { ExamplesController } from './scans/examples.controller.ts';
import { ScansController } from './scans/scans.controller.ts';
import { ScoresController } from './scores/scores.controller.ts';
import { Services } from './services.ts';
import { SETTINGS, type GatewaySettings } from './settings.ts';
import { SharePageController } from './shares/share-page.controller.ts';
import { SharesController } from './shares/shares.controller.ts';
import { BuiltSite } from './site/built-site.ts';
import { SiteFilesController } from './site/site-files.controller.ts';
import { SiteController } from './site/site.controller.ts';
import { SupportMails } from './support/support-mails.ts';
import { SupportController } from './support/support.controller.ts';

@Module({
  controllers: [
    ScansController,
    HistoryController,
    OwnListsController,
    ScoresController,
    ExamplesController,
    SharesController,
    SharePageController,
    AlertsController,
    DeliveriesController,
    ChannelsController,
    SignInController,
    SecondStepController,
    OidcController,
    CredentialsController,
    SessionsController,
    FactorsController,
    ApiKeysController,
    DevicesController,
    ExtensionController,
    DownloadsController,
    AccountController,
    BillingController,
    FamilyController,
    GuardiansController,
    AdminController,
    OverviewController,
    SettingsController,
    UpkeepController,
    BrandingController,
    SiteController,
    SiteFilesController,
    LiveController,
    ReportsController,
    AppealsController,
    SupportController,
    ModerationController,
    ListsController,
    AffiliateController,
    PartnersController,
    AnalyticsController,
    JwksController,
    InboxController,
    HealthController,
    OpenApiController,
  ],
  providers: [Guests, AuthClient, SessionCookies, ReferralCookie, AccessTokenStrategy, AccessGuard, SupportMails],
})
class GatewayModule {}

/** Returns the address that the gateway listens on. */
export async function startGateway(
  settings: GatewaySettings,
  backends: Backends,
  log: Log,
  onStop: OnStop,
): Promise<string> {
  const replies = new Replies(backends.broker);
  onStop(() => replies.stop());
  const copy = new AccessCopy(backends.broker, log);
  onStop(() => copy.stop());
  const branding = new BrandingCopy(backends.broker, log);
  onStop(() => branding.stop());
  const services = new Services(backends.broker, replies, settings, log);
  const streams = new LiveStreams(services, settings);
  const networks = new Networks(settings.GATEWAY_SECRET);
  const limits = new RateLimits(backends, networks, copy, settings);
  const draining = new Draining(settings);
  const site = new BuiltSite(branding, settings.PUBLIC_URL);

  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: Broker, useValue: backends.broker },
    { provide: Services, useValue: services },
    { provide: LiveStreams, useValue: streams },
    { provide: Countries, useValue: await Countries.open(settings) },
    { provide: BrandingCopy, useValue: branding },
    { provide: BuiltSite, useValue: site },
    { provide: Networks, useValue: networks },
    { provide: AccessCopy, useValue: copy },
    { provide: RateLimits, useValue: limits },
    { provide: Draining, useValue: draining },
    { provide: ChannelList, useValue: await ChannelList.open(settings.REPORT_CHANNELS_FILE, log) },
  ];
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: GatewayModule, providers },
    await createHttpServer(settings, draining, site, log),
    { logger: nestLogger(log), bodyParser: false, abortOnError: false },
  );
  app.useGlobalFilters(new ProblemFilter(log));
  app.useGlobalGuards(new SameOriginGuard(settings.PUBLIC_URL), app.get(AccessGuard));
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', shedScans(services))
    .addHook('onRequest', (request, reply) => limits.onRequest(request, reply));
  app.get(OpenApiController).describe(app);
  if (isProduction(settings) && !settings.PUBLIC_URL)
    log.warn('PUBLIC_URL is not set, so mailed links lead to localhost');

  // A balancer without health checks sends requests as soon as the port is open.
  await waitUntil(() => replies.isReady() && copy.isReady(), settings.REQUEST_DEADLINE_MS);
  await app.listen(settings.PORT, settings.HOST);
  onStop(() => draining.close(app));
  onStop(() => Promise.resolve(streams.stop()));
  return app.getUrl();
}
