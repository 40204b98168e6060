import { answerWith, jsonAnswer } from '#core/audio-api/answers.ts';
import { AUDIO_API_PATH } from '#core/audio-api/limits.ts';
import { type Presentation, queryOf } from '#core/audio-api/request.ts';
import { readRevision } from '../domain/revisions/revisions.ts';
import type { TranscriptionRecord } from '../store/transcription-record.ts';
import { type AudioCall, headersAbout, type Reply } from './call.ts';
import { watch } from './wait.ts';

/**
 * CloudFront gives up on an origin that is silent for a minute, and no status can be sent before
 * the outcome is known. So the client is sent on to wait again, which it does by itself.
 */
function askAgain({ id }: TranscriptionRecord, presentation: Presentation): Reply {
  const location = `${AUDIO_API_PATH}/audio/transcriptions/${id}?${queryOf(presentation).toString()}`;
  const message = 'The transcript is not ready yet. Follow this redirect, as curl does with -L.';
  return { status: 303, answer: jsonAnswer({ message, location }), headers: { location } };
}

/** Waits for the whole transcript. Gives nothing if the client has hung up. */
export async function wholeReply(
  call: AudioCall,
  begun: TranscriptionRecord,
  presentation: Presentation,
): Promise<Reply | undefined> {
  const { runtime } = call;
  const patienceSeconds = Number(runtime.optionalSetting('AUDIO_API_REDIRECT_SECONDS') ?? Infinity);
  for await (const record of watch(call, begun)) {
    if (record.status === 'completed') {
      const transcript = await readRevision(runtime, record, {});
      const answer = await answerWith(transcript, record.mode, presentation);
      return { status: 200, answer, headers: headersAbout(record) };
    }
    if (Date.now() - call.arrivedAt > patienceSeconds * 1000) return askAgain(record, presentation);
  }
  return undefined;
}
