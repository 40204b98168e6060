import { baseLanguage } from '#core/languages.ts';
import type { Notice } from '#core/transcript/model.ts';
import { Refusal } from '../refusal.ts';
import { AUTO, STAND_IN, whisperAlone } from './lineup.ts';
import type { Lineup, Needs } from './lineup.ts';
import { ModelUnavailable, sourceOf } from './models/ensure-model.ts';
import type { ModelName } from './models/ensure-model.ts';
import { isParakeets } from './parakeet/languages.ts';

const GUIDE = 'base';
const PARAKEET = 'parakeet';
const BEST_WHISPER = 'large-v3-turbo';

/** What `auto` uses, and for what. The first two are all that most recordings need. */
export const MODELS_OF_AUTO: (ModelName & { purpose: string; isAlwaysNeeded?: true })[] = [
  { name: GUIDE, asGuide: true, purpose: 'languages and word times', isAlwaysNeeded: true },
  { name: PARAKEET, purpose: '25 European languages, and voices', isAlwaysNeeded: true },
  { name: BEST_WHISPER, purpose: 'every other language' },
  { name: STAND_IN, purpose: 'translation into English' },
];

/** Makes sure that a model is at hand, or throws ModelUnavailable. */
type EnsureModel = (model: ModelName) => Promise<unknown>;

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
  if (language && !isParakeets(baseLanguage(language))) {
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
    lineup.lead === 'guide' && isParakeets(baseLanguage(needs.language ?? 'en'));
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
