// Why a plan turns a file away. The server enforces these, and the page shows them early.
import { formatBytes } from '../files/sizes.ts';
import { limiterOf, type UploadLimits } from './limits.ts';

export const DAILY_LIMIT_REACHED = 'Daily limit reached';

export function fileSizeProblem(limits: UploadLimits, bytes: number): string | undefined {
  if (bytes <= limits.max_file_bytes) return undefined;
  return `This file is too large: ${limiterOf(limits).toLowerCase()} takes files up to ${formatBytes(limits.max_file_bytes)}.`;
}

/** `takenBytes` is what is stored plus what is reserved for other uploads. */
export function storageProblem(
  limits: UploadLimits,
  takenBytes: number,
  bytes: number,
): string | undefined {
  if (takenBytes + bytes <= limits.storage_bytes) return undefined;
  const free = formatBytes(Math.max(0, limits.storage_bytes - takenBytes));
  return `Not enough storage: this file needs ${formatBytes(bytes)} and you have ${free} left. Delete some files to make room.`;
}

/** Encoders pad a recording's end, so one of exactly the limit measures a little over it. */
const PADDING_MS = 1000;

export function maxDurationMs(limits: UploadLimits): number {
  return limits.max_duration_minutes * 60_000 + PADDING_MS;
}

export function tooLongMessage(limits: UploadLimits): string {
  const minutes = limits.max_duration_minutes;
  const inHours = minutes > 60 && minutes % 60 === 0;
  const limit = inHours ? `${minutes / 60} hours` : `${minutes} minutes`;
  return `This file is too long: ${limiterOf(limits).toLowerCase()} takes files up to ${limit}.`;
}

export function durationProblem(limits: UploadLimits, seconds: number): string | undefined {
  return seconds * 1000 > maxDurationMs(limits) ? tooLongMessage(limits) : undefined;
}

/** Whether a refusal is one that a larger plan could lift. A failed file keeps only the words. */
export function isAboutPlanLimit(message: string): boolean {
  return /your plan|Not enough storage|Daily limit reached/i.test(message);
}
