import { formatBytes } from '#core/files/sizes.ts';
import { DAILY_LIMIT_REACHED, fileSizeProblem, storageProblem } from '#core/plans/admission.ts';
import { dailyLimitOf, type UploadLimits } from '#core/plans/limits.ts';
import { timeUntilReset } from '#core/plans/quota-day.ts';
import type { Usage } from '#core/records/usage.ts';
import { countOf } from '#web/shared/lib/format.ts';

/**
 * For each size in a batch, why the server would turn that file away. Each file that fits uses up
 * room for those after it, as do the files already waiting in the queue.
 */
export function batchProblems(
  sizes: readonly number[],
  waitingSizes: readonly number[],
  usage: Usage,
  now: Date,
): (string | undefined)[] {
  const { limits } = usage;
  const dailyLimit = (usage.isUnlimited ? null : dailyLimitOf(limits)) ?? Infinity;
  const noneLeftToday = `${DAILY_LIMIT_REACHED}. It resets in ${timeUntilReset(now)}.`;
  let count = usage.count;
  let takenBytes = usage.storage_used_bytes + usage.storage_reserved_bytes;

  const problems = [...waitingSizes, ...sizes].map((bytes) => {
    const problem =
      fileSizeProblem(limits, bytes) ??
      (count >= dailyLimit ? noneLeftToday : storageProblem(limits, takenBytes, bytes));
    if (problem === undefined) {
      count += 1;
      takenBytes += bytes;
    }
    return problem;
  });
  return problems.slice(waitingSizes.length);
}

/** `30 minutes and 100 MB` */
export function describeFileLimits(limits: UploadLimits): string {
  const minutes = limits.max_duration_minutes;
  const length = minutes % 60 === 0 ? countOf(minutes / 60, 'hour') : countOf(minutes, 'minute');
  return `${length} and ${formatBytes(limits.max_file_bytes)}`;
}
