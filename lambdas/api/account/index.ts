import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { changePassword } from './change-password.ts';
import { createSocketTicket } from './create-socket-ticket.ts';
import { deleteAccount } from './delete-account.ts';
import { exportAccount } from './export-account.ts';
import { exportCreditHistory } from './export-credit-history.ts';
import { getProfile } from './get-profile.ts';
import { getUsage } from './get-usage.ts';
import { listCreditHistory } from './list-credit-history.ts';
import { listDailyUse } from './list-daily-use.ts';
import { setPasswordByLink } from './set-password-by-link.ts';
import { signOut } from './sign-out.ts';
import { updateProfile } from './update-profile.ts';

export const handler = serveApi<'account'>({
  changePassword,
  createSocketTicket,
  deleteAccount,
  exportAccount,
  exportCreditHistory,
  getProfile,
  getUsage,
  listCreditHistory,
  listDailyUse,
  setPasswordByLink,
  signOut,
  updateProfile,
});
