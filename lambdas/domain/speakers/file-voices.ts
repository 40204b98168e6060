import pLimit from 'p-limit';
import { ApiError } from '#core/api/errors.ts';
import { adviceWithoutVoices } from '#core/records/voices.ts';
import type { Speaker, Transcript } from '#core/transcript/model.ts';
import { type VoicePrint, voicePrintOf } from '#engine/speech/speakers/voice-prints.ts';
import type { Voices } from '#engine/speech/speakers/voices.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readFileVoices } from '../../store/file-voices.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { present } from '../transcription/present.ts';

/** A Lambda serves one request, but one machine serves them all, and a long file's voices are large. */
const inTurn = pLimit(1);
const MOST_WAITING = 8;

/** Does some work with a file's voices, for one file at a time. */
export async function withFileVoices<Result>(
  runtime: Runtime,
  record: TranscriptionRecord,
  work: (voices: Voices) => Result,
): Promise<Result> {
  const stored = record.result?.voices;
  if (!stored) throw new ApiError('WRONG_STATE', adviceWithoutVoices(present(record)));
  if (inTurn.pendingCount >= MOST_WAITING) {
    throw new ApiError('BUSY', 'Too many voices are being compared. Try again in a moment.');
  }
  return inTurn(async () => work(await readFileVoices(runtime, stored)));
}

/** There is none for a speaker who says too little. */
export function printOfSpeaker(
  voices: Voices,
  { words }: Transcript,
  { id }: Speaker,
): VoicePrint | undefined {
  const spoken = words.filter(({ speaker }) => speaker === id);
  return voicePrintOf(voices, spoken);
}
