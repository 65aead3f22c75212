import { object } from 'yup';
import { authOperation, emptySchema, signedIn } from '../auth/callers.ts';
import { confirmationSchema } from '../auth/forms.ts';
import { byIdSchema } from '../auth/operations.ts';
import { sharePreviewSchema } from '../shares/share.ts';
import {
  familySchema,
  guardianAnswerSchema,
  guardianChoiceSchema,
  invitationRequestSchema,
  questionRequestSchema,
  sharingSchema,
} from './family.ts';

const byId = signedIn(byIdSchema);
const confirmed = signedIn(confirmationSchema);

export const READ_FAMILY = authOperation('read_family', signedIn(emptySchema), familySchema);
export const INVITE = authOperation('invite', signedIn(invitationRequestSchema), emptySchema);
export const ACCEPT_INVITATION = authOperation('accept_invitation', byId, emptySchema);
export const DROP_INVITATION = authOperation('drop_invitation', byId, emptySchema);
export const REMOVE_MEMBER = authOperation('remove_member', byId, emptySchema);
export const LEAVE_FAMILY = authOperation('leave_family', confirmed, emptySchema);

export const CHOOSE_GUARDIAN = authOperation('choose_guardian', signedIn(guardianChoiceSchema), emptySchema);
export const REMOVE_GUARDIAN = authOperation('remove_guardian', confirmed, emptySchema);
export const STOP_GUARDING = authOperation('stop_guarding', byId, emptySchema);
export const SET_SHARING = authOperation('set_sharing', signedIn(sharingSchema), emptySchema);

/** The gateway has had `scan` written by the scan service, which checks whose it is. */
const foundQuestionSchema = questionRequestSchema
  .pick(['scanId', 'note'])
  .concat(object({ scan: sharePreviewSchema.omit(['expiresAt']).required() }));
export const ASK_GUARDIAN = authOperation('ask_guardian', signedIn(foundQuestionSchema), emptySchema);
export const ANSWER_QUESTION = authOperation(
  'answer_question',
  signedIn(byIdSchema.concat(guardianAnswerSchema)),
  emptySchema,
);
export const WITHDRAW_QUESTION = authOperation('withdraw_question', byId, emptySchema);
