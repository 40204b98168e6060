import { z } from 'zod';
import { Notice } from '#core/transcript/model.ts';

/** The setting that leaves the choice of models to us. It is the default. */
export const AUTO = 'auto';
/** Translates, and does the work of any model that can't be had. */
export const STAND_IN = 'small';

/** The names of a job's models. They hold for all of its chunks, whatever a setting says later. */
export const Lineup = z.discriminatedUnion('lead', [
  /** Whisper writes everything. */
  z.object({
    lead: z.literal('whisper'),
    whisper: z.string(),
    /** If there is one, it gives the voices. */
    parakeet: z.string().optional(),
    notices: z.array(Notice),
  }),
  /** The guide listens first, and hands each passage to the model for its language. */
  z.object({
    lead: z.literal('guide'),
    guide: z.string(),
    parakeet: z.string(),
    /** Fetched once a passage needs it. Without one, Parakeet writes everything. */
    whisper: z.string().optional(),
    notices: z.array(Notice),
  }),
]);
export type Lineup = z.infer<typeof Lineup>;
export type GuidedLineup = Extract<Lineup, { lead: 'guide' }>;

/** What a job asks for, as far as it bears on its models. */
export interface Needs {
  language?: string;
  translate: boolean;
  speakers: boolean;
}

export function whisperAlone(whisper: string, notices: Notice[] = []): Lineup {
  return { lead: 'whisper', whisper, notices };
}
