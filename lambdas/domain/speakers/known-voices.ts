import { ulid } from 'ulid';
import { ApiError } from '#core/api/errors.ts';
import { isSameName, type KnownVoice, MAX_KNOWN_VOICES } from '#core/records/voices.ts';
import { mergeVoicePrints, type VoicePrint } from '#engine/speech/speakers/voice-prints.ts';
import type { StoredKnownVoice } from '../../store/known-voices.ts';

/** So many of a voice's files are kept in mind, so that none of them counts twice. */
const FILES_NOTED = 20;

interface Heard {
  name: string;
  print: VoicePrint;
  transcriptionId: string;
}

/** The list with a new voice, or with more of one that it has. Undefined for a repeat. */
export function withVoice(known: StoredKnownVoice[], heard: Heard): StoredKnownVoice[] | undefined {
  const { name, print, transcriptionId } = heard;
  const same = known.find((voice) => isSameName(voice, heard));
  if (same?.transcription_ids.includes(transcriptionId)) return undefined;
  if (same) {
    return known.with(known.indexOf(same), {
      ...same,
      print: mergeVoicePrints(same.print, print),
      transcription_ids: [...same.transcription_ids, transcriptionId].slice(-FILES_NOTED),
    });
  }

  if (known.length >= MAX_KNOWN_VOICES) {
    const message = `A workspace remembers at most ${MAX_KNOWN_VOICES} voices. Forget one first.`;
    throw new ApiError('TOO_MANY', message);
  }
  const created_at = new Date().toISOString();
  return [...known, { id: ulid(), name, print, transcription_ids: [transcriptionId], created_at }];
}

export function presentVoices(known: readonly StoredKnownVoice[]): { voices: KnownVoice[] } {
  return { voices: known.map(({ print, ...voice }) => ({ ...voice, seconds: print.seconds })) };
}
