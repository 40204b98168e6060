import { formatBytes } from '#core/files/sizes.ts';
import { dailyLimitOf, type UploadLimits } from '#core/plans/limits.ts';
import { describeFileLimits } from '#web/product/uploads/admission.ts';
import { countOf } from '#web/shared/lib/format.ts';

/** Only what the server enforces. */
export function allowancesOf(limits: UploadLimits): string[] {
  const daily = dailyLimitOf(limits);
  const {
    monthly_audio_hours: hours,
    daily_render_limit: renders,
    max_render_minutes: minutes,
  } = limits;
  return [
    daily === null ? 'No daily limit' : `${countOf(daily, 'file')} a day`,
    `Files up to ${describeFileLimits(limits)}`,
    `${formatBytes(limits.storage_bytes)} of storage`,
    ...(hours === null ? [] : [`${countOf(hours, 'hour')} of audio a month`]),
    ...(renders && minutes
      ? [`${countOf(renders, 'video export')} a day, of up to ${minutes} minutes`]
      : []),
    ...(limits.max_members ? [`${countOf(limits.max_members, 'member')} in each workspace`] : []),
    ...(limits.plan_type === 'free' ? [] : ['Priority in the queue']),
  ];
}
