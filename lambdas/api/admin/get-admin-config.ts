import { quotaMonth } from '#core/plans/quota-day.ts';
import { HOUR_MS } from '#lambdas/domain/account/audio-hours.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getAppConfig, isAlwaysPrivate } from '#lambdas/store/app-config.ts';
import { meteredMs } from '#lambdas/store/audio-hours.ts';

export const getAdminConfig: Handler<'getAdminConfig'> = async ({ runtime }) => ({
  config: await getAppConfig(runtime),
  isAlwaysPrivate: isAlwaysPrivate(runtime),
  hoursThisMonth: (await meteredMs(runtime, { month: quotaMonth(new Date()) })) / HOUR_MS,
});
