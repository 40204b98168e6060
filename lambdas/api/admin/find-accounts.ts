import { presentProfile } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getProfile, usersByEmail } from '#lambdas/store/profiles.ts';
import { take } from '#lambdas/store/table.ts';

const PAGE_SIZE = 25;

export const findAccounts: Handler<'findAccounts'> = async ({ runtime }, { search, after }) => {
  const found = await take(usersByEmail(runtime, { part: search, after }), PAGE_SIZE + 1);
  const page = found.slice(0, PAGE_SIZE);
  const profiles = await Promise.all(page.map(({ id }) => getProfile(runtime, id)));
  const users = profiles.flatMap((profile) => (profile ? [presentProfile(runtime, profile)] : []));
  const next = found.length > PAGE_SIZE ? (page.at(-1)?.email ?? null) : null;
  return { users: await Promise.all(users), next };
};
