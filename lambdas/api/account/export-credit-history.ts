import { creditHistoryCsv } from '#lambdas/domain/account/credit-history.ts';
import { enterPlanChange } from '#lambdas/domain/account/plan-changes.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { creditHistoryKey } from '#lambdas/store/object-keys.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

export const exportCreditHistory: Handler<'exportCreditHistory'> = async ({
  runtime,
  caller,
  userId,
}) => {
  await enterPlanChange(runtime, caller.profile);
  const key = creditHistoryKey(userId);
  const ContentType = 'text/csv; charset=utf-8';
  await writeObject(runtime, key, await creditHistoryCsv(runtime, userId), { ContentType });

  const fileName = 'credit-history.csv';
  return { url: await urlForBrowser(runtime, key, { saveAs: fileName }), fileName };
};
