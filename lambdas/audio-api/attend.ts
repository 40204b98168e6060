// A request's life: it takes a slot, waits for its transcript, and gives the slot back.
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '#core/api/errors.ts';
import { type AudioRequest, Presentation, readFields } from '#core/audio-api/request.ts';
import { MAINTENANCE } from '#core/records/app-config.ts';
import type { Mode } from '#core/records/transcription.ts';
import { isUnattended, noteCaller } from '../domain/transcription/callers.ts';
import { removeTranscription } from '../domain/transcription/end.ts';
import { isInMaintenance } from '../store/app-config.ts';
import type { TranscriptionRecord } from '../store/transcription-record.ts';
import { begin } from './begin.ts';
import type { AudioCall, Reply } from './call.ts';
import { wholeReply } from './reply.ts';
import { holdSlot, releaseSlot } from './slots.ts';
import { streamTranscript } from './stream.ts';

/** A client that has timed out tries again within a second, and then takes its work over. */
const WAIT_FOR_RETRY_MS = 4000;

interface Order {
  record: TranscriptionRecord;
  asked: Presentation & Partial<Pick<AudioRequest, 'stream'>>;
}

async function serve(call: AudioCall, { record, asked }: Order): Promise<Reply | undefined> {
  let isAnswered = false;
  try {
    const reply = asked.stream ? undefined : await wholeReply(call, record, asked);
    isAnswered = asked.stream ? await streamTranscript(call, record, asked) : reply?.status === 200;
    return reply;
  } finally {
    const state = isAnswered && !call.hungUp.aborted ? 'answered' : 'left';
    await noteCaller(call.runtime, record, call.id, state);
  }
}

async function attend(call: AudioCall, open: () => Promise<Order>): Promise<Reply | undefined> {
  let order: Order | undefined;
  await holdSlot(call);
  try {
    order = await open();
    return await serve(call, order);
  } finally {
    await releaseSlot(call);
    if (order && call.hungUp.aborted) {
      await sleep(WAIT_FOR_RETRY_MS, undefined, { ref: false });
      await removeTranscription(call.runtime, order.record, isUnattended);
    }
  }
}

export async function transcribe(call: AudioCall, mode: Mode): Promise<Reply | undefined> {
  if (await isInMaintenance(call.runtime)) throw new ApiError('MAINTENANCE', MAINTENANCE);
  return attend(call, () => begin(call, mode));
}

/** Where a redirect leads. */
export function waitAgain(call: AudioCall, id: string): Promise<Reply | undefined> {
  return attend(call, async () => {
    const { record } = await call.gate.openTranscription(id);
    if (!record.callers) throw new ApiError('NOT_FOUND', 'Transcription not found');
    const query = new URLSearchParams(call.request.rawQueryString);
    return { record, asked: readFields(Presentation, query) };
  });
}
