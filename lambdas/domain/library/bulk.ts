import pLimit from 'p-limit';
import { ApiError } from '#core/api/errors.ts';
import type { ItemError } from '#core/records/service-job.ts';
import type { Runtime } from '../../runtime/runtime.ts';

/** More would only queue up at the one item that holds a user's totals. */
const AT_ONCE = 4;

/** A message for the user, whatever was thrown. */
export function itemError(runtime: Runtime, id: string, thrown: unknown): ItemError {
  if (thrown instanceof ApiError) return { id, error: thrown.message };
  runtime.log.error('One of several files failed', { id, error: thrown });
  return { id, error: 'Something went wrong on our side. Try again.' };
}

/** One file's failure doesn't stop the others. */
export async function forEachFile<Result>(
  runtime: Runtime,
  ids: string[],
  act: (id: string) => Promise<Result>,
): Promise<{ results: Result[]; errors: ItemError[] }> {
  const results: Result[] = [];
  const errors: ItemError[] = [];
  await pLimit(AT_ONCE).map(ids, async (id) => {
    try {
      results.push(await act(id));
    } catch (error) {
      errors.push(itemError(runtime, id, error));
    }
  });
  return { results, errors };
}

/** How every bulk answer reports what failed. */
export function failuresOf(errors: ItemError[]): {
  success: boolean;
  failed: number;
  errors: ItemError[];
  error: string | undefined;
} {
  return { success: errors.length === 0, failed: errors.length, errors, error: errors[0]?.error };
}
