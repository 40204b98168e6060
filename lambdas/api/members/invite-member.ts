import { ApiError } from '#core/api/errors.ts';
import { limiterOf } from '#core/plans/limits.ts';
import { INVITATION_DAYS } from '#core/records/members.ts';
import {
  addSiteInvitation,
  hasAccount,
  newInvitation,
} from '#lambdas/domain/account/invitations.ts';
import { limitsFor } from '#lambdas/domain/account/plans.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { sendMail } from '#lambdas/services/mail.ts';
import { isPrivate } from '#lambdas/store/app-config.ts';
import { changeRoster, writeInvitationPointer } from '#lambdas/store/members.ts';
import { countWithinHour } from '#lambdas/store/rate-limits.ts';

/** Each sends a mail to an address of the user's choosing. */
const AN_HOUR = 60;

export const inviteMember: Handler<'inviteMember'> = async (
  { runtime, caller, gate },
  { id, email, role },
) => {
  const { workspace, details } = await gate.openWorkspace(id);
  const owner = caller.profile;
  if (!(await countWithinHour(runtime, `invite ${owner.id}`, AN_HOUR))) {
    throw new ApiError('RATE_LIMITED', `You can make ${AN_HOUR} invitations an hour.`);
  }
  const limits = await limitsFor(runtime, owner);
  const { max_members } = limits;
  const invitation = { ...newInvitation(email), role };

  await writeInvitationPointer(runtime, invitation, workspace);
  await changeRoster(runtime, workspace, (roster) => {
    if ([owner, ...roster.members].some((person) => person.email.toLowerCase() === email)) {
      throw new ApiError('DUPLICATE_NAME', `${email} is already in this workspace.`);
    }
    const others = roster.invitations.filter((each) => each.email !== email);
    if (roster.members.length + others.length >= max_members) {
      throw new ApiError(
        'TOO_MANY',
        `${limiterOf(limits)} allows ${max_members} members in a workspace, invitations included.`,
      );
    }
    return { ...roster, invitations: [...others, invitation] };
  });

  if (caller.isAdmin && (await isPrivate(runtime)) && !(await hasAccount(runtime, email))) {
    await addSiteInvitation(runtime, invitation);
  }

  const url = `${await siteAddress(runtime)}/invitation/${invitation.token}`;
  const is_mailed = await sendMail(runtime, {
    to: email,
    subject: 'You are invited to a workspace on Cuewright',
    text: [
      `${owner.email} invites you to the workspace "${details.name}". Your role there would be ${role}.`,
      url,
      `The link works once, for this address, within ${INVITATION_DAYS} days.`,
    ].join('\n\n'),
  });
  return { ...invitation, url, is_mailed };
};
