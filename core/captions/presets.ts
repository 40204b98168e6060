import { baseLanguage } from '../languages.ts';
import type { CaptionPreset } from '../transcript/model.ts';

export type PresetName = Exclude<CaptionPreset['name'], 'custom'>;
export type CaptionLimits = Omit<CaptionPreset, 'name' | 'label'>;

const DEFAULT: CaptionLimits = {
  maxLineLength: 42,
  maxLines: 2,
  minDurationMs: 834, // 5/6 s, rounded up
  maxDurationMs: 7000,
  maxCharactersPerSecond: 20,
  minGapMs: 84, // two frames at 24 a second, rounded up
};

const PRESETS: Record<PresetName, CaptionLimits> = {
  default: DEFAULT,
  broadcast: { ...DEFAULT, maxLineLength: 37, minDurationMs: 1000, maxCharactersPerSecond: 17 },
  vertical: { ...DEFAULT, maxLineLength: 25, maxLines: 3, maxDurationMs: 5000 },
};

type ScriptLimits = Pick<CaptionLimits, 'maxLineLength' | 'maxCharactersPerSecond'>;

/** The default preset in scripts that say more in a character. The other presets scale alike. */
const SCRIPT_LIMITS = new Map<string, ScriptLimits>([
  ['zh', { maxLineLength: 16, maxCharactersPerSecond: 9 }],
  ['yue', { maxLineLength: 16, maxCharactersPerSecond: 9 }],
  // The usual 4 a second is for condensed translations; no verbatim caption could meet it.
  ['ja', { maxLineLength: 13, maxCharactersPerSecond: 7 }],
  ['ko', { maxLineLength: 16, maxCharactersPerSecond: 12 }],
  ['th', { maxLineLength: 35, maxCharactersPerSecond: 20 }],
]);

export function presetFor(name: PresetName, language: string): CaptionPreset {
  const preset = PRESETS[name];
  const script = SCRIPT_LIMITS.get(baseLanguage(language)) ?? DEFAULT;
  const scaled = (limit: keyof ScriptLimits): number =>
    Math.round((preset[limit] * script[limit]) / DEFAULT[limit]);
  return {
    name,
    ...preset,
    maxLineLength: scaled('maxLineLength'),
    maxCharactersPerSecond: scaled('maxCharactersPerSecond'),
  };
}

/** The language's default preset, with some limits changed. */
export function customPreset(language: string, limits: Partial<CaptionLimits>): CaptionPreset {
  return { ...presetFor('default', language), ...limits, name: 'custom' };
}

/** Netflix's reading speeds for adults, where they are not our default's. */
const NETFLIX_SPEEDS = new Map([['ja', 4]]);

function netflixPreset(language: string): CaptionPreset {
  const usual = presetFor('default', language);
  return {
    ...usual,
    name: 'custom',
    label: 'Netflix',
    maxCharactersPerSecond:
      NETFLIX_SPEEDS.get(baseLanguage(language)) ?? usual.maxCharactersPerSecond,
    minDurationMs: 833,
    minGapMs: 83,
    minGapFrames: 2,
    closeGapsUnderMs: 500,
  };
}

/** The BBC sets no longest time, and counts words, which some scripts don't have. */
function bbcPreset(language: string): CaptionPreset {
  return {
    ...presetFor('broadcast', language),
    name: 'custom',
    label: 'BBC',
    minDurationMs: 300,
    maxDurationMs: 60_000,
    minGapMs: 0,
    closeGapsUnderMs: 1000,
    ...(!SCRIPT_LIMITS.has(baseLanguage(language)) && { maxWordsPerMinute: 180 }),
  };
}

/** Each cue follows the last at once, and is heard as much as read. */
export function fewWordsPreset(language: string, maxWords = 3): CaptionPreset {
  const usual = presetFor('default', language);
  return {
    name: 'custom',
    label: 'Short video',
    maxWords,
    maxLineLength: Math.round(0.4 * usual.maxLineLength),
    maxLines: 2,
    minDurationMs: 0,
    maxDurationMs: 3000,
    maxCharactersPerSecond: 100,
    minGapMs: 0,
  };
}

/** Every preset that comes with the app, by the name that the command line knows it by. */
export const BUILT_IN_PRESETS = {
  default: (language: string) => presetFor('default', language),
  broadcast: (language: string) => presetFor('broadcast', language),
  vertical: (language: string) => presetFor('vertical', language),
  netflix: netflixPreset,
  bbc: bbcPreset,
  short: (language: string) => fewWordsPreset(language),
} satisfies Record<string, (language: string) => CaptionPreset>;
export type BuiltInPreset = keyof typeof BUILT_IN_PRESETS;

const TITLES: Record<CaptionPreset['name'], string> = {
  default: 'Default',
  broadcast: 'Broadcast',
  vertical: 'Vertical video',
  custom: 'Custom',
};

export function presetTitle({ name, label }: Pick<CaptionPreset, 'name' | 'label'>): string {
  return label ?? TITLES[name];
}

/** A preset that comes with the app has other limits in another script. Any other stays as it is. */
export function presetInLanguage(preset: CaptionPreset, language: string): CaptionPreset {
  const builtIn = Object.values(BUILT_IN_PRESETS).map((presetIn) => presetIn(language));
  const same = builtIn.find(({ name, label }) => name === preset.name && label === preset.label);
  return same?.maxWords ? fewWordsPreset(language, preset.maxWords) : (same ?? preset);
}
