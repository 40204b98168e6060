import { ApiError } from '#core/api/errors.ts';
import { createJob, startJob } from '#lambdas/domain/work/jobs.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { firstAdmin } from '#lambdas/store/installation.ts';
import { changeProfile, usersByEmail } from '#lambdas/store/profiles.ts';
import { take } from '#lambdas/store/table.ts';

export const deleteAccount: Handler<'deleteAccount'> = async (
  { runtime, caller, userId },
  { email },
) => {
  if (email.trim().toLowerCase() !== caller.profile.email.toLowerCase()) {
    throw new ApiError('INVALID_REQUEST', "That isn't this account's e-mail address.");
  }
  const isOwner = (await firstAdmin(runtime)) === userId;
  if (isOwner && (await take(usersByEmail(runtime, {}), 2)).length > 1) {
    throw new ApiError(
      'WRONG_STATE',
      "The site's first admin can't leave while it has other accounts.",
    );
  }

  const job = await createJob(runtime, {
    user_id: userId,
    service_type: 'account_deletion',
    input: {},
    entity_id: null,
    entity_name: '',
  });
  await changeProfile(runtime, userId, (profile) =>
    profile.deletion_job ? undefined : { ...profile, deletion_job: job.id },
  );
  await startJob(runtime, job);
  return { success: true };
};
