import { array, boolean, string, type InferType } from 'yup';
import { userSchema } from '../auth/user.ts';
import { PAID_PLAN_IDS } from '../billing/plans.ts';

const managedUserSchema = userSchema
  .pick(['id', 'email', 'emailVerified', 'fullName', 'isAdmin', 'adminNeedsSecondFactor', 'role', 'plan', 'createdAt'])
  .shape({
    grantedPlan: string().oneOf(PAID_PLAN_IDS).nullable().defined().meta({ description: 'Given without payment.' }),
    adminByDomain: boolean().required().meta({ description: 'An admin by ADMIN_EMAIL_DOMAIN, whatever is granted.' }),
  });

export const managedUsersSchema = array(managedUserSchema.required()).required();

export type ManagedUser = InferType<typeof managedUserSchema>;
