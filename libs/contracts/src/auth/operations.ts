import { number, object, string, type InferType } from 'yup';
import { idField } from '../fields.ts';
import { authOperation, emptySchema, fromVisitor, signedIn } from './callers.ts';
import { apiKeyListSchema, authOptionsSchema, createdApiKeySchema, sessionListSchema } from './credentials.ts';
import {
  changeEmailSchema,
  changePasswordSchema,
  confirmationSchema,
  forgotPasswordSchema,
  grantSchema,
  loginSchema,
  mailedLinkSchema,
  newApiKeySchema,
  registerSchema,
  resetPasswordSchema,
} from './forms.ts';
import { profileSchema, userSchema } from './user.ts';

/** The gateway puts the tokens into cookies. */
export const openSessionSchema = object({
  user: userSchema.required(),
  accessToken: string().required(),
  accessSeconds: number().integer().required(),
  refreshToken: string().required(),
  refreshSeconds: number().integer().required(),
  deviceToken: string().required(),
});

/** Holds a session, or else the token with which a second factor completes the sign-in. */
export const signInSchema = object({
  session: openSessionSchema.optional().default(undefined),
  pendingToken: string().optional(),
});

export type OpenSession = InferType<typeof openSessionSchema>;
export type SignIn = InferType<typeof signInSchema>;

export const byIdSchema = object({ id: idField() });
const refreshSchema = object({ refreshToken: string().defined() });
const deviceSchema = openSessionSchema.pick(['deviceToken']);
const me = signedIn(emptySchema);

export const READ_OPTIONS = authOperation('read_options', emptySchema, authOptionsSchema);
export const REGISTER = authOperation('register', fromVisitor(registerSchema), openSessionSchema);
export const LOG_IN = authOperation('log_in', fromVisitor(loginSchema), signInSchema);
export const REFRESH = authOperation('refresh', refreshSchema, openSessionSchema);
export const LOG_OUT = authOperation('log_out', refreshSchema, emptySchema);
export const LIST_SESSIONS = authOperation('list_sessions', me, sessionListSchema);
export const END_SESSION = authOperation('end_session', signedIn(byIdSchema), emptySchema);
export const END_OTHER_SESSIONS = authOperation('end_other_sessions', me, emptySchema);

export const SEND_VERIFICATION = authOperation('send_verification', me, emptySchema);
export const VERIFY_EMAIL = authOperation('verify_email', fromVisitor(mailedLinkSchema), emptySchema);
export const CHANGE_EMAIL = authOperation('change_email', signedIn(changeEmailSchema), emptySchema);
export const FORGOT_PASSWORD = authOperation('forgot_password', fromVisitor(forgotPasswordSchema), emptySchema);
export const RESET_PASSWORD = authOperation('reset_password', fromVisitor(resetPasswordSchema), deviceSchema);
export const CHANGE_PASSWORD = authOperation('change_password', signedIn(changePasswordSchema), deviceSchema);

export const READ_USER = authOperation('read_user', me, userSchema);
export const UPDATE_PROFILE = authOperation('update_profile', signedIn(profileSchema), userSchema);
export const EXPORT_ACCOUNT = authOperation('export_account', me, object());
export const DELETE_ACCOUNT = authOperation('delete_account', signedIn(confirmationSchema), emptySchema);

export const LIST_API_KEYS = authOperation('list_api_keys', me, apiKeyListSchema);
export const CREATE_API_KEY = authOperation('create_api_key', signedIn(newApiKeySchema), createdApiKeySchema);
export const REVOKE_API_KEY = authOperation('revoke_api_key', signedIn(byIdSchema), emptySchema);

export const GRANT = authOperation('grant', signedIn(grantSchema), userSchema);
