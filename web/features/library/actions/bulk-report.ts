import { countOf, formatNumber } from '#web/shared/lib/format.ts';
import type { BulkResult } from './batches.ts';

export interface BulkWording {
  /** `Moving` */
  doing: string;
  /** `moved` */
  done: string;
  /** The title when all went well, and what is said after the count. */
  success: string;
  note?: string;
  /** `Failed to move files` */
  failure: string;
  /** Why files were skipped. */
  skippedBecause?: string;
  /** Follows the count of those that got only part of the change. */
  partlyBecause?: string;
}

export interface BulkReport {
  tone: 'success' | 'warning' | 'error' | 'info';
  title: string;
  description: string;
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Accounts for every file: done, skipped, failed or never sent. */
export function reportOn(result: BulkResult, wording: BulkWording): BulkReport {
  const { handledIds, skipped, partial, errors, unsent } = result;
  const reason = errors[0]?.error;
  if (handledIds.length === 0 && reason !== undefined) {
    return { tone: 'error', title: 'Error', description: `${wording.failure}. ${reason}` };
  }

  const done = handledIds.length - skipped;
  const description = sentences(
    `${countOf(done, 'file')} ${wording.done}.`,
    partial > 0 && `${formatNumber(partial)} ${wording.partlyBecause ?? ''}.`,
    skipped > 0 && `${formatNumber(skipped)} skipped: ${wording.skippedBecause ?? ''}.`,
    unsent > 0 && `${formatNumber(unsent)} left unchanged.`,
    reason !== undefined && `${formatNumber(errors.length)} failed: ${reason}`,
  );
  if (unsent > 0) return { tone: 'info', title: 'Stopped', description };
  if (done === 0) return { tone: 'warning', title: 'Nothing changed', description };
  if (errors.length + skipped + partial > 0)
    return { tone: 'warning', title: 'Partial success', description };
  return {
    tone: 'success',
    title: wording.success,
    description: sentences(description, wording.note),
  };
}
