import { AdminAddUserToGroupCommand } from '@aws-sdk/client-cognito-identity-provider';
import type { PostConfirmationTriggerEvent } from 'aws-lambda';
import { ADMIN_GROUP, ANYONE } from '#core/deployment/settings.ts';
import { NEVER } from '#core/plans/catalogue.ts';
import { changePlan, FREE } from '../domain/account/plan-changes.ts';
import { endEverySession } from '../domain/account/sessions.ts';
import { cognito } from '../runtime/cognito.ts';
import { defineFunction } from '../runtime/define-function.ts';
import { claimFirstAdmin } from '../store/installation.ts';
import { ensureProfile } from '../store/profiles.ts';
import { removeSiteInvitations } from '../store/site-invitations.ts';

/**
 * After a sign-up, makes the profile, and the first admin, on a plan that won't refuse them on their
 * own machine. After a password reset, signs out whoever had the old one.
 */
export const handler = defineFunction(async (runtime, event: PostConfirmationTriggerEvent) => {
  const { sub = '', email = '' } = event.request.userAttributes;
  await ensureProfile(runtime, sub, email);

  if (event.triggerSource === 'PostConfirmation_ConfirmForgotPassword') {
    await endEverySession(runtime, sub, { poolId: event.userPoolId });
    return event;
  }

  await removeSiteInvitations(runtime, (invitation) => invitation.email === email.toLowerCase());
  const expected = runtime.optionalSetting('FIRST_ADMIN')?.toLowerCase();
  const isExpected = expected === ANYONE || expected === email.toLowerCase();
  if (!isExpected || !(await claimFirstAdmin(runtime, sub))) return event;

  await cognito(runtime).send(
    new AdminAddUserToGroupCommand({
      UserPoolId: event.userPoolId,
      Username: event.userName,
      GroupName: ADMIN_GROUP,
    }),
  );
  const reason = "the site's first admin";
  await changePlan(runtime, sub, () => ({
    ...FREE,
    plan_type: 'enterprise',
    plan_end: NEVER,
    reason,
  }));
  return event;
});
