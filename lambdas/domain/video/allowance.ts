// What a plan allows of renders.
import { ApiError } from '#core/api/errors.ts';
import { counted } from '#core/automations/wording.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import { limiterOf } from '#core/plans/limits.ts';
import { quotaDay } from '#core/plans/quota-day.ts';
import { isSoft, RENDER_KEPT_DAYS } from '#core/records/render.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { JobRef } from '../../store/jobs.ts';
import { changeRenderEntries, type RenderEntry } from '../../store/renders.ts';

type Limits = Required<UploadLimits>;

/** A day more than a render is kept, for the time that it took. */
const ENTRY_KEPT_MS = (RENDER_KEPT_DAYS + 1) * 24 * 3600_000;
/** These cost nothing, so the daily limit doesn't bound them. */
const MOST_REFUNDED_KEPT = 50;

export function rendersLeft(entries: readonly RenderEntry[], limits: Limits): number {
  const today = quotaDay(new Date());
  const used = entries.filter(
    ({ created_at, is_refunded }) => !is_refunded && quotaDay(new Date(created_at)) === today,
  );
  return Math.max(0, limits.daily_render_limit - used.length);
}

function worthKeeping(entries: readonly RenderEntry[]): RenderEntry[] {
  const surplus = new Set(entries.filter((each) => each.is_refunded).slice(0, -MOST_REFUNDED_KEPT));
  return entries.filter(
    (each) => !surplus.has(each) && Date.now() - Date.parse(each.created_at) < ENTRY_KEPT_MS,
  );
}

/** A soft copy is only copied, so it may be as long as its file. */
export function requireAllowed(
  entries: readonly RenderEntry[],
  { kind, duration_ms }: Pick<RenderEntry, 'kind' | 'duration_ms'>,
  limits: Limits,
): void {
  const { daily_render_limit: perDay, max_render_minutes: minutes } = limits;
  if (!isSoft(kind) && Math.floor(duration_ms / 1000) > minutes * 60) {
    throw new ApiError(
      'FILE_TOO_LONG',
      `${limiterOf(limits)} renders up to ${counted(minutes, 'minute')} at a time. Make a shorter clip.`,
    );
  }
  if (rendersLeft(entries, limits) === 0) {
    throw new ApiError(
      'DAILY_LIMIT_REACHED',
      `${limiterOf(limits)} has ${counted(perDay, 'render')} a day, and none is left until midnight UTC.`,
    );
  }
}

/** Counts a render once, however often it is asked for. */
export function chargeRender(
  runtime: Runtime,
  userId: string,
  entry: RenderEntry,
  limits: Limits,
): Promise<void> {
  return changeRenderEntries(runtime, userId, (entries) => {
    const others = entries.filter(({ id }) => id !== entry.id);
    requireAllowed(others, entry, limits);
    return [...worthKeeping(others), entry];
  });
}

export function markRender(
  runtime: Runtime,
  { user_id, id }: JobRef,
  marks: Pick<RenderEntry, 'is_refunded' | 'is_removed'>,
): Promise<void> {
  return changeRenderEntries(runtime, user_id, (entries) =>
    entries.some((each) => each.id === id)
      ? entries.map((each) => (each.id === id ? { ...each, ...marks } : each))
      : undefined,
  );
}
