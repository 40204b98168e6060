import pLimit from 'p-limit';
import { ApiError } from '#core/api/errors.ts';
import { adviceWithoutVoices } from '#core/records/voices.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { spreadPick } from '#engine/speech/speakers/vectors.ts';
import { type VoicePrint, voicePrintOf } from '#engine/speech/speakers/voice-prints.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readFileVoices } from '../../store/file-voices.ts';
import type { StoredVoices, TranscriptionRecord } from '../../store/transcription-record.ts';
import { present } from '../transcription/present.ts';

/** A Lambda serves one request, but one machine serves them all, and a long file's voices are large. */
const inTurn = pLimit(1);
const MOST_WAITING = 8;
/** About ten minutes of speech, which says all that there is to say of a voice. */
const WORDS_A_PRINT = 2000;

export function requireVoices(record: TranscriptionRecord): StoredVoices {
  const stored = record.result?.voices;
  if (!stored) throw new ApiError('WRONG_STATE', adviceWithoutVoices(present(record)));
  return stored;
}

/** A print for each of the speakers, but for any who says too little. */
export async function printsOfSpeakers(
  runtime: Runtime,
  record: TranscriptionRecord,
  { words, speakers }: Pick<Transcript, 'words' | 'speakers'>,
): Promise<(VoicePrint | undefined)[]> {
  if (inTurn.pendingCount >= MOST_WAITING) {
    throw new ApiError('BUSY', 'Too many voices are being compared. Try again in a moment.');
  }
  return inTurn(async () => {
    const voices = await readFileVoices(runtime, requireVoices(record));
    return speakers.map(({ id }) => {
      const spoken = words.filter(({ speaker }) => speaker === id);
      return voicePrintOf(voices, spreadPick(spoken, WORDS_A_PRINT));
    });
  });
}
