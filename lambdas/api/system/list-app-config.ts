import { PublicConfig } from '#core/records/app-config.ts';
import { hasNoAccounts } from '#lambdas/domain/account/invitations.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getAppConfig } from '#lambdas/store/app-config.ts';

export const listAppConfig: Handler<'listAppConfig'> = async ({ runtime }) => {
  const { private_site, ...usual } = PublicConfig.parse(await getAppConfig(runtime));
  const shown = private_site
    ? { ...usual, private_site, needs_first_account: await hasNoAccounts(runtime) }
    : usual;
  return { config: Object.entries(shown).map(([key, value]) => ({ key, value })) };
};
