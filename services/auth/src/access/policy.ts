import { Inject, Injectable } from '@nestjs/common';
import { roleAt, type Rights } from '@scamsieve/contracts/auth/access';
import type { User } from '@scamsieve/contracts/auth/user';
import { isProduction } from '@scamsieve/platform/production';
import { SETTINGS, type AuthSettings } from '../settings.ts';
import type { Account } from '../users/accounts.ts';

/** Works out what an account may do, and how it is shown to its owner. */
@Injectable()
export class Policy {
  readonly isProduction: boolean;

  constructor(@Inject(SETTINGS) private readonly settings: AuthSettings) {
    this.isProduction = isProduction(settings);
  }

  isAdminAddress(email: string): boolean {
    return email.slice(email.indexOf('@') + 1) === this.settings.ADMIN_EMAIL_DOMAIN;
  }

  rightsOf(account: Account): Rights {
    return {
      premiumUntil: account.grantedPlan
        ? Number.MAX_SAFE_INTEGER
        : Math.max(account.paidUntil?.getTime() ?? 0, account.familyUntil),
      trialUntil: account.trialEndsAt?.getTime() ?? 0,
      admin: this.isGrantedAdmin(account) && (account.hasSecondFactor || !this.isProduction),
      timeZone: account.timeZone,
      alertLevel: account.emailVerified && account.emailAlerts ? account.threatLevel : undefined,
    };
  }

  describe(account: Account): User {
    const rights = this.rightsOf(account);
    const paidPlan = (account.paidUntil?.getTime() ?? 0) > Date.now() ? account.paidPlan : null;
    const familyPlan = account.familyUntil > Date.now() ? 'pro' : null;
    return {
      id: account.id,
      email: account.email,
      emailVerified: account.emailVerified,
      fullName: account.fullName,
      isAdmin: rights.admin,
      adminNeedsSecondFactor: this.isGrantedAdmin(account) && !rights.admin,
      role: roleAt(rights, Date.now()),
      plan: paidPlan === 'family' ? paidPlan : (account.grantedPlan ?? paidPlan ?? familyPlan),
      trialEndsAt: account.trialEndsAt?.toISOString() ?? null,
      hasPassword: account.passwordHash !== null,
      hasSecondFactor: account.hasSecondFactor,
      language: account.language,
      country: account.country,
      timeZone: account.timeZone,
      emailAlerts: account.emailAlerts,
      threatLevel: account.threatLevel,
      emailOptIn: account.emailOptIn,
      createdAt: account.createdAt.toISOString(),
    };
  }

  private isGrantedAdmin({ isAdmin, email, emailVerified }: Account): boolean {
    return isAdmin || (emailVerified && this.isAdminAddress(email));
  }
}
