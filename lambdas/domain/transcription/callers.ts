// A transcription that the audio API began is wanted only while a request waits for it.
import { isActive } from '#core/records/transcription.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type {
  Callers,
  TranscriptionRecord,
  TranscriptionRef,
} from '../../store/transcription-record.ts';
import { changeRecord } from '../../store/transcriptions.ts';
import { minutesAfter } from './lifecycle.ts';

/** A client whose answer was lost gets the same one for this long, at no charge. */
export const KEEP_FOR_RETRY_MINUTES = 10;
const FORSAKEN_AFTER_MINUTES = 2;

export function firstCaller(callId: string): Callers {
  return { waiting: [callId], heard_at: new Date().toISOString(), is_answered: false };
}

/** Notes that a request is waiting, has left, or is being answered. */
export async function noteCaller(
  runtime: Runtime,
  ref: TranscriptionRef,
  callId: string,
  state: 'waiting' | 'left' | 'answered',
): Promise<void> {
  await changeRecord(runtime, ref, (record) => {
    if (!record.callers) return undefined;
    const others = record.callers.waiting.filter((id) => id !== callId);
    const callers = {
      waiting: state === 'waiting' ? [...others, callId] : others,
      heard_at: new Date().toISOString(),
      is_answered: record.callers.is_answered || state === 'answered',
    };
    return { ...record, callers };
  });
}

/** Whether its work goes on for nobody. A later attempt was asked for in the app. */
export function isUnattended({ callers, attempt, status }: TranscriptionRecord): boolean {
  return attempt === 1 && isActive(status) && callers?.waiting.length === 0;
}

/** The same, for callers that couldn't say so: Lambda isn't told when a client hangs up. */
export function isForsaken({ callers, attempt, status }: TranscriptionRecord, now: Date): boolean {
  if (!callers || attempt > 1 || !isActive(status)) return false;
  return minutesAfter(callers.heard_at, FORSAKEN_AFTER_MINUTES) <= now.toISOString();
}
