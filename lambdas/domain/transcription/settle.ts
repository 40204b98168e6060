import type { Runtime } from '../../runtime/runtime.ts';
import { stopExecution } from '../../services/step-functions.ts';
import { removeRunsOfFile } from '../../store/automation-runs.ts';
import { removeClips } from '../../store/clips.ts';
import { removeMarks } from '../../store/marks.ts';
import {
  allWorkPrefix,
  originalKey,
  ownPrefix,
  resultPrefix,
  workPrefix,
} from '../../store/object-keys.ts';
import { removeObject, removeObjectsUnder } from '../../store/objects.ts';
import { removeOutline } from '../../store/outlines.ts';
import { leaveQueue } from '../../store/queue.ts';
import { removeFilters } from '../../store/search-packs.ts';
import { removeSharePointer } from '../../store/shares.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { abortMultipartsUnder } from '../../store/uploads.ts';
import { notifyOfEnd } from '../webhooks/notify.ts';
import { leaveLane } from '../work/lanes.ts';
import { refundAttempt } from './charges.ts';
import { executionOf, SPEECH_LANE } from './speech-lane.ts';
import { updateTotals } from './totals.ts';

async function makeWayForNext(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  if (record.queue_position === null) return;
  if (record.error_code === 'cancelled') await stopExecution(runtime, executionOf(record));
  await leaveQueue(runtime, 'speech', record.queue_position);
  await leaveLane(runtime, SPEECH_LANE, record);
}

async function clearPrefix(runtime: Runtime, prefix: string): Promise<void> {
  await abortMultipartsUnder(runtime, prefix);
  await removeObjectsUnder(runtime, prefix);
}

async function removeLeftovers(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  if (record.status === 'deleting') {
    await clearPrefix(runtime, ownPrefix(record));
    await clearPrefix(runtime, allWorkPrefix(record));
    if (record.lifetime.transcriptions > 0) {
      await removeFilters(runtime, [record]);
      await removeRunsOfFile(runtime, record);
      await removeClips(runtime, record);
      await removeOutline(runtime, record);
      if (record.mark_count !== undefined) await removeMarks(runtime, record);
    }
    for (const { token } of record.share_links ?? []) await removeSharePointer(runtime, token);
    return;
  }
  await clearPrefix(runtime, workPrefix(record));
  for (const key of record.discarded_keys) await removeObject(runtime, key);
  if (record.is_refunded) await clearPrefix(runtime, resultPrefix(record));
  if (!record.has_original) {
    await abortMultipartsUnder(runtime, originalKey(record));
    await removeObject(runtime, originalKey(record));
  }
}

/**
 * Makes everything else agree with a record whose attempt is over: the quota, the totals, the
 * queue, the bucket and the user's webhooks. Each step can be repeated, so the sweep finishes
 * what a crash leaves.
 */
export async function settle(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  if (record.is_refunded) await refundAttempt(runtime, record);
  await updateTotals(runtime, record);
  await makeWayForNext(runtime, record);
  await removeLeftovers(runtime, record);
  await notifyOfEnd(runtime, record);
}
