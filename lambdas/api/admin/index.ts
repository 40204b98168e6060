import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { approveReview } from './approve-review.ts';
import { clearLanguageModel } from './clear-language-model.ts';
import { createPasswordLink } from './create-password-link.ts';
import { declinePlanRequest } from './decline-plan-request.ts';
import { deleteContactMessage } from './delete-contact-message.ts';
import { deleteReview } from './delete-review.ts';
import { findAccounts } from './find-accounts.ts';
import { getAdminConfig } from './get-admin-config.ts';
import { getInbox } from './get-inbox.ts';
import { getLanguageModel } from './get-language-model.ts';
import { grantPlan } from './grant-plan.ts';
import { inviteToSite } from './invite-to-site.ts';
import { listSiteInvitations } from './list-site-invitations.ts';
import { listWork } from './list-work.ts';
import { resetTwoFactor } from './reset-two-factor.ts';
import { revokeSiteInvitation } from './revoke-site-invitation.ts';
import { runChecks } from './run-checks.ts';
import { setDisabled } from './set-disabled.ts';
import { setLanguageModel } from './set-language-model.ts';
import { setUploadLimits } from './set-upload-limits.ts';
import { stopTranscription } from './stop-transcription.ts';
import { updateAppConfig } from './update-app-config.ts';

export const handler = serveApi<'admin'>({
  approveReview,
  clearLanguageModel,
  createPasswordLink,
  declinePlanRequest,
  deleteContactMessage,
  deleteReview,
  findAccounts,
  getAdminConfig,
  getInbox,
  getLanguageModel,
  grantPlan,
  inviteToSite,
  listSiteInvitations,
  listWork,
  resetTwoFactor,
  revokeSiteInvitation,
  runChecks,
  setDisabled,
  setLanguageModel,
  setUploadLimits,
  stopTranscription,
  updateAppConfig,
});
