import { z } from 'zod';
import { LanguageChoice, Mode, SpeakerCount } from './transcription.ts';

/** How a file is to be transcribed, in the fields that `start-transcription` takes. */
export const TranscriptionSettings = z.object({
  language: LanguageChoice,
  mode: Mode,
  diarize: z.boolean(),
  speaker_count: SpeakerCount.nullable(),
  verbatim: z.boolean().default(false),
});
export type TranscriptionSettings = z.infer<typeof TranscriptionSettings>;

export const Preferences = z.object({
  display_name: z.string().trim().max(60, 'A name has at most 60 characters'),
  transcription_defaults: TranscriptionSettings.nullable().describe(
    'What the upload form starts with. Null has it remember the last choices.',
  ),
});
export type Preferences = z.infer<typeof Preferences>;

export const NO_PREFERENCES: Preferences = { display_name: '', transcription_defaults: null };
