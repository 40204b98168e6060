import { PublicConfig } from '#core/records/app-config.ts';
import { hasNoAccounts } from '#lambdas/domain/account/invitations.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getAppConfig } from '#lambdas/store/app-config.ts';

export const listAppConfig: Handler<'listAppConfig'> = async ({ runtime }) => {
  const config = PublicConfig.parse(await getAppConfig(runtime));
  const isNew = config.private_site && (await hasNoAccounts(runtime));
  const shown = { ...config, ...(isNew && { needs_first_account: true }) };
  return { config: Object.entries(shown).map(([key, value]) => ({ key, value })) };
};
