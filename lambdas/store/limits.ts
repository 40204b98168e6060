import { DEFAULT_LIMITS, type PlanType, UploadLimits } from '#core/plans/limits.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { getItem, IF_ABSENT, type Place, putItem } from './table.ts';

function rowPlace(plan: PlanType): Place {
  return { table: 'SITE_TABLE', pk: 'upload-limits', sk: plan };
}

/** A plan's row. A missing one is written from the defaults, but never over someone's edit. */
export async function getLimits(runtime: Runtime, plan: PlanType): Promise<Required<UploadLimits>> {
  const place = rowPlace(plan);
  const stored = await getItem(runtime, place, UploadLimits);
  // A row that is older than a limit has that limit's default.
  if (stored) return { ...DEFAULT_LIMITS[plan], ...stored };

  await putItem(runtime, place, DEFAULT_LIMITS[plan], IF_ABSENT);
  return getLimits(runtime, plan);
}

export async function setLimits(runtime: Runtime, limits: UploadLimits): Promise<void> {
  await putItem(runtime, rowPlace(limits.plan_type), limits);
}
