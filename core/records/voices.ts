import { z } from 'zod';
import { Id, Timestamp } from './common.ts';
import type { Transcription } from './transcription.ts';

/** A workspace's voices are one item, which holds 400 KB. */
export const MAX_KNOWN_VOICES = 50;

/** Someone whose voice a workspace remembers. The print itself leaves only in an account's export. */
export const KnownVoice = z.object({
  id: Id,
  name: z.string(),
  seconds: z.number().describe('How much speech it was learnt from.'),
  transcription_ids: z.array(Id).describe('The latest files that it was learnt from.'),
  created_at: Timestamp,
});
export type KnownVoice = z.infer<typeof KnownVoice>;

/** A speaker with no name who sounds like a known voice. */
export const NameSuggestion = z.object({ speaker_id: z.string(), voice_id: Id, name: z.string() });
export type NameSuggestion = z.infer<typeof NameSuggestion>;

/** One person, one voice: names that differ only in case are the same. */
export function isSameName(a: { name: string }, b: { name: string }): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

/** What to tell someone who wants another number of speakers in a file with no stored voices. */
export function adviceWithoutVoices(file: Pick<Transcription, 'can_transcribe_again'>): string {
  const reason =
    'No voices are stored for this file. Older files have none, nor do those made by Amazon Transcribe, without labels, or with a speaker on each channel or track.';
  const byHand = 'merge speakers, or give paragraphs to another speaker';
  return file.can_transcribe_again
    ? `${reason} Transcribe it again with the right number, or ${byHand}.`
    : `${reason} You can still ${byHand}.`;
}
