import { MAX_BULK_FILES } from '#core/api/selection.ts';
import type { ItemError } from '#core/records/service-job.ts';
import { messageOf } from '#web/shared/lib/errors.ts';

/** Half of what the API takes, so that progress moves and Stop is soon obeyed. */
const BATCH_SIZE = MAX_BULK_FILES / 2;

export interface BatchAnswer {
  errors: ItemError[];
  /** Files that were left as they are, which is no failure. */
  skipped?: number;
  /** Files that got only part of the change. */
  partial?: number;
}

export interface BulkResult {
  /** Those that didn't fail, the skipped ones included. */
  handledIds: string[];
  skipped: number;
  partial: number;
  errors: ItemError[];
  /** How many were never sent, because the user stopped it. */
  unsent: number;
}

interface BatchOptions {
  signal: AbortSignal;
  onProgress: (sent: number) => void;
}

/** Sends ids a batch at a time. If a whole request fails, so does every file that was still to go. */
export async function inBatches(
  ids: string[],
  send: (batch: string[]) => Promise<BatchAnswer>,
  { signal, onProgress }: BatchOptions,
): Promise<BulkResult> {
  const result: BulkResult = { handledIds: [], skipped: 0, partial: 0, errors: [], unsent: 0 };
  for (let sent = 0; sent < ids.length; sent += BATCH_SIZE) {
    if (signal.aborted) return { ...result, unsent: ids.length - sent };
    onProgress(sent);
    const batch = ids.slice(sent, sent + BATCH_SIZE);
    try {
      const { errors, skipped = 0, partial = 0 } = await send(batch);
      result.handledIds.push(...batch.filter((id) => !errors.some((failed) => failed.id === id)));
      result.errors.push(...errors);
      result.skipped += skipped;
      result.partial += partial;
    } catch (thrown) {
      const rest = ids.slice(sent).map((id) => ({ id, error: messageOf(thrown) }));
      return { ...result, errors: [...result.errors, ...rest] };
    }
  }
  return result;
}
