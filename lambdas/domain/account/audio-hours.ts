// Amazon bills by the minute, so a month's audio is capped: for each plan, and for the whole
// installation. Audio counts once it is sent to be recognised, and cancelling doesn't take it back.
import { ApiError } from '#core/api/errors.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import { quotaMonth } from '#core/plans/quota-day.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getAppConfig } from '../../store/app-config.ts';
import { addToMeter, type Meter, meteredMs, takeFromMeter } from '../../store/audio-hours.ts';
import type { AttemptRef } from '../../store/transcription-record.ts';

export const HOUR_MS = 3600_000;

interface Cap {
  meter: Meter;
  capMs: number;
  problem: string;
}

async function capsFor(
  runtime: Runtime,
  userId: string,
  limits: UploadLimits,
): Promise<[Cap, Cap]> {
  const month = quotaMonth(new Date());
  const own = limits.monthly_audio_hours;
  const everyones = (await getAppConfig(runtime)).monthly_audio_hours;
  return [
    {
      meter: { userId, month },
      capMs: (own ?? Infinity) * HOUR_MS,
      problem: `This file would take you over your plan's ${own ?? 0} hours of audio a month.`,
    },
    {
      meter: { month },
      capMs: (everyones ?? Infinity) * HOUR_MS,
      problem: 'This site has used its hours of audio for the month. Please tell whoever runs it.',
    },
  ];
}

/** Refuses before an upload, on the client's word for its length. */
export async function requireHoursLeft(
  runtime: Runtime,
  userId: string,
  limits: UploadLimits,
  declaredMs: number,
): Promise<void> {
  for (const { meter, capMs, problem } of await capsFor(runtime, userId, limits)) {
    if (capMs === Infinity) continue;
    const leftMs = capMs - (await meteredMs(runtime, meter));
    if (Math.max(1, declaredMs) > leftMs) throw new ApiError('MONTHLY_LIMIT_REACHED', problem);
  }
}

/** Counts an attempt's measured length against both caps, or against neither and says why. */
export async function meterAudio(
  runtime: Runtime,
  attempt: AttemptRef,
  limits: UploadLimits,
  durationMs: number,
): Promise<string | undefined> {
  const [own, everyones] = await capsFor(runtime, attempt.user_id, limits);
  const fits = ({ meter, capMs }: Cap): Promise<boolean> =>
    addToMeter(runtime, meter, attempt, { durationMs, capMs });

  if (!(await fits(own))) return own.problem;
  if (await fits(everyones)) return undefined;
  await takeFromMeter(runtime, own.meter, attempt, durationMs);
  return everyones.problem;
}
