import type { PreSignUpTriggerEvent } from 'aws-lambda';
import { ANYONE } from '#core/deployment/settings.ts';
import { signUpProblem } from '#core/records/app-config.ts';
import { hasNoAccounts } from '../domain/account/invitations.ts';
import { defineFunction } from '../runtime/define-function.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { getAppConfig } from '../store/app-config.ts';
import { firstAdmin } from '../store/installation.ts';
import { getSiteInvitations } from '../store/site-invitations.ts';

async function isInvited(runtime: Runtime, email: string, token?: string): Promise<boolean> {
  const open = token === undefined ? [] : await getSiteInvitations(runtime);
  return open.some((invitation) => invitation.token === token && invitation.email === email);
}

function needingNoCode(event: PreSignUpTriggerEvent): PreSignUpTriggerEvent {
  return {
    ...event,
    response: { ...event.response, autoConfirmUser: true, autoVerifyEmail: true },
  };
}

/** Cognito shows what this throws as "PreSignUp failed with error MESSAGE." */
export const handler = defineFunction(async (runtime, event: PreSignUpTriggerEvent) => {
  const config = await getAppConfig(runtime);
  if (config.maintenance_mode) throw new Error('This site is down for maintenance');
  const email = event.request.userAttributes.email?.toLowerCase() ?? '';
  const token = event.request.clientMetadata?.invitation;
  if (await isInvited(runtime, email, token)) return needingNoCode(event);

  // Nobody is there to invite a private site's first admin.
  if (config.private_site && !(await firstAdmin(runtime))) {
    const expected = runtime.optionalSetting('FIRST_ADMIN')?.toLowerCase();
    if (expected === email) return event;
    if (expected === ANYONE && (await hasNoAccounts(runtime))) return needingNoCode(event);
  }

  const problem = signUpProblem(config, email);
  if (!problem) return event;
  const isDeadLink = config.private_site && token !== undefined;
  throw new Error(isDeadLink ? "This invitation doesn't work. Ask an admin for another" : problem);
});
