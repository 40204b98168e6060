/** Which models a job gets. docs/speech.md says why. */
import { z } from 'zod';
import { baseLanguage } from '#core/languages.ts';
import { Notice } from '#core/transcript/model.ts';
import { Refusal } from '../refusal.ts';
import { ModelUnavailable, sourceOf } from './models/ensure-model.ts';
import type { ModelName } from './models/ensure-model.ts';
import { PARAKEET_LANGUAGES } from './parakeet/languages.ts';

export const AUTO = 'auto';
export const DEFAULT_MODEL = AUTO;
/** Translates, and does the work of any model that can't be had. */
export const STAND_IN = 'small';

const GUIDE = 'base';
const PARAKEET = 'parakeet';
const BEST_WHISPER = 'large-v3-turbo';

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

export interface Needs {
  language?: string;
  translate: boolean;
  speakers: boolean;
}

/** Makes sure that a model is at hand, or throws ModelUnavailable. */
type EnsureModel = (model: ModelName) => Promise<unknown>;

export function whisperAlone(whisper: string, notices: Notice[] = []): Lineup {
  return { lead: 'whisper', whisper, notices };
}

/** Rethrows any error but that of a model which can't be had. */
export function standInNotice(error: unknown): Notice {
  if (!(error instanceof ModelUnavailable)) throw error;
  return {
    code: 'model-stand-in',
    message: `${error.problem} Whisper ${STAND_IN} did its work, and makes more mistakes. Transcribe again later for a better result.`,
  };
}

function refuseWhatParakeetLacks({ language, translate }: Needs): void {
  if (translate) {
    throw new Refusal("Parakeet can't translate. Choose the model auto, or one of Whisper's.");
  }
  if (language && !PARAKEET_LANGUAGES.includes(baseLanguage(language))) {
    throw new Refusal(
      `Parakeet doesn't know the language "${language}". Choose the model auto, or one of Whisper's.`,
    );
  }
}

async function wantedLineup(setting: string, needs: Needs): Promise<Lineup> {
  const guided = { lead: 'guide', guide: GUIDE, parakeet: PARAKEET, notices: [] } satisfies Lineup;
  if (setting === AUTO) {
    if (!needs.translate) return { ...guided, whisper: BEST_WHISPER };
    return { ...whisperAlone(STAND_IN), ...(needs.speakers && { parakeet: PARAKEET }) };
  }
  if ((await sourceOf({ name: setting })).family === 'whisper') return whisperAlone(setting);
  refuseWhatParakeetLacks(needs);
  return { ...guided, parakeet: setting };
}

/** The models that are needed whatever is said. */
function modelsNeededFirst(lineup: Lineup, needs: Needs): ModelName[] {
  const first =
    lineup.lead === 'guide' ? { name: lineup.guide, asGuide: true } : { name: lineup.whisper };
  const parakeetWrites =
    lineup.lead === 'guide' && PARAKEET_LANGUAGES.includes(baseLanguage(needs.language ?? 'en'));
  const needsParakeet = parakeetWrites || needs.speakers;
  return lineup.parakeet && needsParakeet ? [first, { name: lineup.parakeet }] : [first];
}

/** Chooses a job's models, and makes sure of them. `setting` is `auto` or a model's name. */
export async function chooseLineup(
  setting: string,
  needs: Needs,
  ensure: EnsureModel,
): Promise<Lineup> {
  const lineup = await wantedLineup(setting, needs);
  try {
    for (const model of modelsNeededFirst(lineup, needs)) await ensure(model);
    return lineup;
  } catch (error) {
    // A model that was asked for by name is never replaced.
    if (setting !== AUTO) throw error;
    const notice = standInNotice(error);
    await ensure({ name: STAND_IN });
    return whisperAlone(STAND_IN, [notice]);
  }
}
