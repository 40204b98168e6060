// Keeps a user's totals exact without a transaction. A record's new share goes into the totals
// together with a note of it, the record is told, and the note is dropped. Whoever comes next,
// after a crash or at the same time, finds the note and counts nothing twice.
import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '#core/api/errors.ts';
import { storageProblem } from '#core/plans/admission.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { Amounts, changeTotals, type CountedAmounts, type Totals } from '../../store/totals.ts';
import type { TranscriptionRecord, TranscriptionRef } from '../../store/transcription-record.ts';
import { changeRecord, getRecord } from '../../store/transcriptions.ts';

function amountsOf(record: TranscriptionRecord): Amounts {
  return {
    stored_bytes: record.has_original ? record.file_size_bytes : 0,
    reserved_bytes: record.upload ? record.file_size_bytes : 0,
    ...record.lifetime,
  };
}

function replaceShare(total: Amounts, before: Amounts, after: Amounts): Amounts {
  const next = { ...total };
  for (const name of Amounts.keyof().options) next[name] += after[name] - before[name];
  return next;
}

function withShareOf(
  totals: Totals,
  record: TranscriptionRecord,
  admitWithin: UploadLimits | undefined,
): Totals | undefined {
  const counted = (totals.in_flight[record.id] ?? record.counted).amounts;
  const amounts = amountsOf(record);
  if (isDeepStrictEqual(counted, amounts)) return undefined;

  if (amounts.reserved_bytes > counted.reserved_bytes) {
    if (!admitWithin) return undefined;
    const { stored_bytes, reserved_bytes } = totals.amounts;
    const taken = stored_bytes + reserved_bytes - counted.reserved_bytes;
    const problem = storageProblem(admitWithin, taken, amounts.reserved_bytes);
    if (problem) throw new ApiError('STORAGE_FULL', problem);
  }
  return {
    ...totals,
    amounts: replaceShare(totals.amounts, counted, amounts),
    in_flight: { ...totals.in_flight, [record.id]: { amounts, as_of: record.version } },
  };
}

async function land(runtime: Runtime, ref: TranscriptionRef, share: CountedAmounts): Promise<void> {
  await changeRecord(runtime, ref, (record) =>
    record.counted.as_of < share.as_of ? { ...record, counted: share } : undefined,
  );
  await changeTotals(runtime, ref.user_id, (totals) => {
    const { [ref.id]: noted, ...others } = totals.in_flight;
    return noted?.as_of === share.as_of ? { ...totals, in_flight: others } : undefined;
  });
}

/**
 * Brings the owner's totals in line with a record. It reserves bytes only when given the limits
 * to admit them within, and throws STORAGE_FULL if they don't fit.
 */
export async function updateTotals(
  runtime: Runtime,
  ref: TranscriptionRef,
  admitWithin?: UploadLimits,
): Promise<void> {
  const totals = await changeTotals(runtime, ref.user_id, async (current) => {
    // Read after the totals, so that a share whose note is gone is sure to be in the record.
    const record = await getRecord(runtime, ref);
    return record && withShareOf(current, record, admitWithin);
  });
  const share = totals.in_flight[ref.id];
  if (share) await land(runtime, ref, share);
}
