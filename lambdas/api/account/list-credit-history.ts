import { LEDGER_PAGE_SIZE as pageSize } from '#core/records/ledger.ts';
import { enterPlanChange } from '#lambdas/domain/account/plan-changes.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { countEntries, entriesOf } from '#lambdas/store/ledger.ts';
import { take } from '#lambdas/store/table.ts';

export const listCreditHistory: Handler<'listCreditHistory'> = async (
  { runtime, caller, userId },
  { page },
) => {
  await enterPlanChange(runtime, caller.profile);
  const end = page * pageSize;
  const [newest, total] = await Promise.all([
    take(entriesOf(runtime, userId, end), end),
    countEntries(runtime, userId),
  ]);
  return { entries: newest.slice(end - pageSize), total, page, pageSize };
};
