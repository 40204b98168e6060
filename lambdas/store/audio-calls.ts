// The audio API's requests: which are being served, and which transcription each one began.
import { z } from 'zod';
import { EXPIRY_ATTRIBUTE } from '#core/deployment/storage.ts';
import { Count, Id, Timestamp } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { getItem, type Place, putItem } from './table.ts';
import { TranscriptionRef } from './transcription-record.ts';
import { changeItem } from './versioned.ts';

const REMEMBER_SECONDS = 24 * 3600;

const OpenCall = z.object({ id: Id, user_id: Id, until: Timestamp });
export type OpenCall = z.infer<typeof OpenCall>;

const OpenCalls = z.object({ calls: z.array(OpenCall), version: Count });

/** `change` doesn't see calls that have run out, which is how those of a crash go. */
export async function changeOpenCalls(
  runtime: Runtime,
  change: (calls: OpenCall[]) => OpenCall[],
): Promise<void> {
  const place: Place = { table: 'SITE_TABLE', pk: 'installation', sk: 'audio-calls' };
  const item = { place, schema: OpenCalls, initial: { calls: [], version: 0 } };
  await changeItem<z.infer<typeof OpenCalls>>(runtime, item, ({ calls, version }) => ({
    calls: change(calls.filter(({ until }) => Date.parse(until) > Date.now())),
    version,
  }));
}

function placeOf(userId: string, fingerprint: string): Place {
  return { table: 'USERS_TABLE', pk: userId, sk: `audio-call#${fingerprint}` };
}

export function transcriptionBegunBy(
  runtime: Runtime,
  userId: string,
  fingerprint: string,
): Promise<TranscriptionRef | undefined> {
  return getItem(runtime, placeOf(userId, fingerprint), TranscriptionRef);
}

export async function noteTranscriptionBegun(
  runtime: Runtime,
  userId: string,
  fingerprint: string,
  ref: TranscriptionRef,
): Promise<void> {
  await putItem(runtime, placeOf(userId, fingerprint), {
    ...TranscriptionRef.parse(ref),
    [EXPIRY_ATTRIBUTE]: Math.floor(Date.now() / 1000) + REMEMBER_SECONDS,
  });
}
