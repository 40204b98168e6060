// The two ways that work on a transcription is called off.
import { isActive } from '#core/records/transcription.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { noteFailure } from '../../store/admin-lists.ts';
import { zipPrefix } from '../../store/object-keys.ts';
import { removeObjectsUnder } from '../../store/objects.ts';
import type {
  AttemptRef,
  TranscriptionRecord,
  TranscriptionRef,
} from '../../store/transcription-record.ts';
import { changeRecord } from '../../store/transcriptions.ts';
import { peopleOf } from '../access/audience.ts';
import { exists } from './find.ts';
import { deleted, failed, type Failure, isLive } from './lifecycle.ts';
import { announce } from './present.ts';
import { settle } from './settle.ts';

type Precondition = (record: TranscriptionRecord) => boolean;

/** The page is told last, so that the usage which it then reloads is up to date. */
export async function settleAndAnnounce(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<void> {
  try {
    await settle(runtime, record);
  } finally {
    await announce(runtime, record);
  }
}

/** Every failure ends here. An attempt that is already over stays as it is. */
export async function failAttempt(
  runtime: Runtime,
  attempt: AttemptRef,
  failure: Failure,
  onlyIf: Precondition = () => true,
): Promise<TranscriptionRecord | undefined> {
  const record = await changeRecord(runtime, attempt, (current) =>
    isLive(current, attempt) && onlyIf(current) ? failed(current, failure, new Date()) : undefined,
  );
  if (record && !isActive(record.status)) await settleAndAnnounce(runtime, record);
  if (exists(record) && record.error_message === failure.message && failure.code !== 'cancelled') {
    const { id, user_id, updated_at: at } = record;
    await noteFailure(runtime, {
      id,
      user_id,
      kind: 'transcription',
      detail: failure.message.slice(0, 500),
      at,
    });
  }
  return record;
}

/**
 * Leaves a tombstone, which the sweep removes once no address or job can write to it. It tells
 * nobody, and gives the tombstone if there is one.
 */
export async function eraseTranscription(
  runtime: Runtime,
  ref: TranscriptionRef,
  onlyIf: Precondition = () => true,
): Promise<TranscriptionRecord | undefined> {
  const record = await changeRecord(runtime, ref, (current) =>
    current.status !== 'deleting' && onlyIf(current) ? deleted(current, new Date()) : undefined,
  );
  if (record?.status !== 'deleting') return undefined;
  await settle(runtime, record);
  return record;
}

export async function removeTranscription(
  runtime: Runtime,
  ref: TranscriptionRef,
  onlyIf?: Precondition,
): Promise<void> {
  const tombstone = await eraseTranscription(runtime, ref, onlyIf);
  if (!tombstone) return;
  if (tombstone.lifetime.transcriptions > 0) {
    const people = await peopleOf(runtime, tombstone);
    await Promise.all(people.map((userId) => removeObjectsUnder(runtime, zipPrefix(userId))));
  }
  await announce(runtime, tombstone);
}
