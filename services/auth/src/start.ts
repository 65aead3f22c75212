import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import type { Backends } from '@scamsieve/platform/backends';
import { Broker } from '@scamsieve/platform/broker/broker';
import { Database } from '@scamsieve/platform/database/database';
import { EventConsumer } from '@scamsieve/platform/events/event-consumer';
import { Outbox } from '@scamsieve/platform/events/outbox';
import { upkeepModule } from '@scamsieve/platform/events/upkeep';
import type { Log } from '@scamsieve/platform/log';
import type { OnStop } from '@scamsieve/platform/process/lifecycle';
import { Recurring } from '@scamsieve/platform/process/recurring';
import { serveRequests } from '@scamsieve/platform/requests/serve-requests';
import { Sealer } from '@scamsieve/platform/secrets/sealer';
import { Announcer } from './access/announcer.ts';
import { Policy } from './access/policy.ts';
import { SigningKeys } from './access/signing-keys.ts';
import { AdminController } from './admin/admin.controller.ts';
import { keepAuditEntries } from './admin/audit-log.ts';
import { ApiKeysController } from './api-keys/api-keys.controller.ts';
import { BillingController } from './billing/billing.controller.ts';
import { Customers } from './billing/customers.ts';
import { StripeApi } from './billing/stripe-api.ts';
import { Subscriptions } from './billing/subscriptions.ts';
import { TrialController } from './billing/trial.controller.ts';
import { BrandingController } from './branding/branding.controller.ts';
import { BrandingAnnouncer } from './branding/branding.ts';
import { announceContacts } from './contacts/announce-contacts.ts';
import { ContactsController } from './contacts/contacts.controller.ts';
import { deleteExpired, openAuthDatabase } from './database.ts';
import { DevicesController } from './devices/devices.controller.ts';
import { Devices } from './devices/devices.ts';
import { CodeChecks } from './factors/code-checks.ts';
import { FactorsController } from './factors/factors.controller.ts';
import { Factors } from './factors/factors.ts';
import { PhoneCodes } from './factors/phone-codes.ts';
import { SecondStepController } from './factors/second-step.controller.ts';
import { GuardiansController } from './family/guardians.controller.ts';
import { InvitationsController } from './family/invitations.controller.ts';
import { MembersController } from './family/members.controller.ts';
import { QuestionsController } from './family/questions.controller.ts';
import { Ties } from './family/ties.ts';
import { GuardianWarnings } from './family/warnings.ts';
import { MailedLinks } from './mail/mailed-links.ts';
import { Notices } from './mail/notices.ts';
import { OidcController } from './oidc/oidc.controller.ts';
import { Providers } from './oidc/providers.ts';
import { PasswordChecks } from './passwords/password-checks.ts';
import { PasswordsController } from './passwords/passwords.controller.ts';
import { PartnerContactsController } from './referrals/contacts.controller.ts';
import { Invoices } from './referrals/invoices.ts';
import { Referrals } from './referrals/referrals.ts';
import { Attempts } from './requests/attempts.ts';
import { Writes } from './requests/writes.ts';
import { Secrets } from './secrets.ts';
import { SessionsController } from './sessions/sessions.controller.ts';
import { Sessions } from './sessions/sessions.ts';
import { SignInController } from './sessions/sign-in.controller.ts';
import { SignIns } from './sessions/sign-ins.ts';
import { LOG, SETTINGS, type AuthSettings } from './settings.ts';
import { EmailController } from './users/email.controller.ts';
import { ProfileController } from './users/profile.controller.ts';

/** `scamsieve admin` writes to the database alone, and its changes wait for this poll. */
/** Requests announce their own changes. This finds the command line's, and those of a replica that died. */
const ANNOUNCE_MS = 1000;
const SWEEP_MS = 60_000;

@Module({
  controllers: [
    SignInController,
    SessionsController,
    PasswordsController,
    EmailController,
    ProfileController,
    ContactsController,
    FactorsController,
    SecondStepController,
    OidcController,
    ApiKeysController,
    DevicesController,
    AdminController,
    BrandingController,
    PartnerContactsController,
    TrialController,
    BillingController,
    MembersController,
    InvitationsController,
    GuardiansController,
    QuestionsController,
  ],
  providers: [
    Writes,
    { provide: APP_INTERCEPTOR, useExisting: Writes },
    Attempts,
    Notices,
    MailedLinks,
    PasswordChecks,
    Sessions,
    SignIns,
    Factors,
    PhoneCodes,
    CodeChecks,
    Devices,
    Providers,
    Referrals,
    Invoices,
    StripeApi,
    Subscriptions,
    Customers,
    Ties,
  ],
})
class AuthModule {}

/** Returns the service's readiness check. */
export async function startAuthService(
  settings: AuthSettings,
  { broker }: Backends,
  log: Log,
  onStop: OnStop,
): Promise<() => Promise<boolean>> {
  const database = await openAuthDatabase(settings, log);
  onStop(() => database.close());
  const outbox = new Outbox(database, broker, log);
  onStop(() => outbox.stop());
  const sweeper = new Recurring('Deleting expired rows', SWEEP_MS, () => deleteExpired(database), log);
  onStop(() => sweeper.stop());
  const secrets = new Secrets(settings);
  const notices = new Notices(outbox, new Attempts(database, secrets), settings);
  const warnings = new GuardianWarnings(database, outbox, notices, settings, log);
  onStop(() => warnings.stop());
  const events = new EventConsumer([keepAuditEntries, warnings.onThreatDetected], database, broker, log);
  onStop(() => events.stop());
  const branding = new BrandingAnnouncer(database, broker, log);
  onStop(() => branding.stop());

  const policy = new Policy(settings);
  const keys = new SigningKeys(database, broker, secrets, settings);
  const announcer = new Announcer(database, broker, policy, log);
  await announcer.repeatAll();
  let hasAnnounced = false;
  const announce = async (): Promise<void> => {
    await announcer.announce();
    await keys.maintain();
    hasAnnounced = true;
  };
  const announcing = new Recurring('Announcing access', ANNOUNCE_MS, announce, log);
  onStop(() => announcing.stop());
  const contacts = announceContacts({ database, outbox, policy, log }, settings.NOTIFICATIONS_SEAL_KEYS);
  onStop(() => contacts.stop());
  announcer.onChanges = () => contacts.runSoon();

  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: LOG, useValue: log },
    { provide: Broker, useValue: broker },
    { provide: Database, useValue: database },
    { provide: Outbox, useValue: outbox },
    { provide: Secrets, useValue: secrets },
    { provide: Policy, useValue: policy },
    { provide: SigningKeys, useValue: keys },
    { provide: Announcer, useValue: announcer },
    { provide: BrandingAnnouncer, useValue: branding },
  ];
  const requests = await serveRequests(
    { module: AuthModule, providers, imports: [upkeepModule('auth', { database, outbox, events })] },
    broker,
    new Sealer(settings.AUTH_SEAL_KEYS),
    log,
  );
  onStop(() => requests.stop());

  return async () => (await database.isReachable()) && hasAnnounced && requests.isReady();
}
