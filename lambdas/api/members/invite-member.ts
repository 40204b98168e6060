import { randomBytes } from 'node:crypto';
import { ApiError } from '#core/api/errors.ts';
import { type Invitation, INVITATION_DAYS } from '#core/records/members.ts';
import { limitsFor } from '#lambdas/domain/account/plans.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { sendMail } from '#lambdas/services/mail.ts';
import { changeRoster, writeInvitationPointer } from '#lambdas/store/members.ts';
import { countWithinHour } from '#lambdas/store/rate-limits.ts';

const DAY_MS = 24 * 60 * 60_000;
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
  const { max_members } = await limitsFor(runtime, owner);
  const invitation: Invitation = {
    token: randomBytes(18).toString('base64url'),
    email,
    role,
    expires_at: new Date(Date.now() + INVITATION_DAYS * DAY_MS).toISOString(),
  };

  await writeInvitationPointer(runtime, invitation, workspace);
  await changeRoster(runtime, workspace, (roster) => {
    if ([owner, ...roster.members].some((person) => person.email.toLowerCase() === email)) {
      throw new ApiError('DUPLICATE_NAME', `${email} is already in this workspace.`);
    }
    const others = roster.invitations.filter((each) => each.email !== email);
    if (roster.members.length + others.length >= max_members) {
      throw new ApiError(
        'TOO_MANY',
        `Your plan allows ${max_members} members in a workspace, invitations included.`,
      );
    }
    return { ...roster, invitations: [...others, invitation] };
  });

  const url = `${await siteAddress(runtime)}/invitation/${invitation.token}`;
  const is_mailed = await sendMail(runtime, {
    to: email,
    subject: 'You are invited to a workspace on Cuewright',
    text: [
      `${owner.email} invites you to the workspace "${details.name}". Your role there would be ${role}.`,
      url,
      `The link works once, for this address, within ${INVITATION_DAYS} days. An account is free.`,
    ].join('\n\n'),
  });
  return { ...invitation, url, is_mailed };
};
