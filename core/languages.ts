/**
 * The languages that a user can choose: those that every multilingual Whisper model knows, and
 * Cantonese. The codes are BCP 47, so Javanese is `jv` although Whisper's own token says `jw`.
 * Chinese is there twice, for Simplified and for Traditional characters.
 */
// prettier-ignore
export const LANGUAGES: readonly string[] = [
  'af', 'am', 'ar', 'as', 'az', 'ba', 'be', 'bg', 'bn', 'bo', 'br', 'bs', 'ca', 'cs', 'cy', 'da',
  'de', 'el', 'en', 'es', 'et', 'eu', 'fa', 'fi', 'fo', 'fr', 'gl', 'gu', 'ha', 'haw', 'he', 'hi',
  'hr', 'ht', 'hu', 'hy', 'id', 'is', 'it', 'ja', 'jv', 'ka', 'kk', 'km', 'kn', 'ko', 'la', 'lb',
  'ln', 'lo', 'lt', 'lv', 'mg', 'mi', 'mk', 'ml', 'mn', 'mr', 'ms', 'mt', 'my', 'ne', 'nl', 'nn',
  'no', 'oc', 'pa', 'pl', 'ps', 'pt', 'ro', 'ru', 'sa', 'sd', 'si', 'sk', 'sl', 'sn', 'so', 'sq',
  'sr', 'su', 'sv', 'sw', 'ta', 'te', 'tg', 'th', 'tk', 'tl', 'tr', 'tt', 'uk', 'ur', 'uz', 'vi',
  'yi', 'yo', 'yue', 'zh', 'zh-TW',
];

/** BCP 47's code for a language that nobody has determined. */
export const UNKNOWN_LANGUAGE = 'und';

const RIGHT_TO_LEFT_SCRIPTS = new Set(['Arab', 'Hebr', 'Nkoo', 'Syrc', 'Thaa']);

/** Chromium ships no names for these. */
const RARE_NAMES = new Map([
  ['ba', 'Bashkir'],
  ['bo', 'Tibetan'],
]);

const englishNames = new Intl.DisplayNames('en', { type: 'language' });

/** The language without its region or script: `pt` for `pt-BR`. */
export function baseLanguage(code: string): string {
  return code.toLowerCase().replace(/[-_].*/s, '');
}

/** Whether a code has the form of a BCP 47 tag. `Intl` throws on any that hasn't. */
export function isLanguageTag(code: string): boolean {
  try {
    Intl.getCanonicalLocales(code);
    return true;
  } catch {
    return false;
  }
}

/** Whether the code is one of `LANGUAGES`, exactly. */
export function isKnownLanguage(code: string): boolean {
  return LANGUAGES.includes(code);
}

/** The language's name in English, or the code itself where it has none. */
export function languageName(code: string): string {
  if (baseLanguage(code) === UNKNOWN_LANGUAGE) return 'Unknown language';
  return RARE_NAMES.get(code) ?? (isLanguageTag(code) ? englishNames.of(code) : undefined) ?? code;
}

export function isRightToLeft(code: string): boolean {
  if (!isLanguageTag(code)) return false;
  return RIGHT_TO_LEFT_SCRIPTS.has(new Intl.Locale(code).maximize().script ?? '');
}

/** What Whisper calls a language, where that is neither its code nor its English name. */
const OTHER_NAMES = new Map(
  Object.entries({
    bengali: 'bn',
    castilian: 'es',
    flemish: 'nl',
    haitian: 'ht',
    jw: 'jv',
    letzeburgesch: 'lb',
    mandarin: 'zh',
    maori: 'mi',
    moldavian: 'ro',
    moldovan: 'ro',
    myanmar: 'my',
    nb: 'no',
    nynorsk: 'nn',
    panjabi: 'pa',
    pushto: 'ps',
    sinhalese: 'si',
    tagalog: 'tl',
    valencian: 'ca',
    'zh-hant': 'zh-TW',
    'zh-hk': 'zh-TW',
  }),
);

/** One of `LANGUAGES`, from its code, a tag such as `en_US`, or a name such as `English`. */
export function languageCalled(given: string): string | undefined {
  const text = given.trim().toLowerCase().replaceAll('_', '-');
  const find = (name: string): string | undefined =>
    OTHER_NAMES.get(name) ??
    LANGUAGES.find((code) => [code, languageName(code)].some((own) => own.toLowerCase() === name));
  return find(text) ?? find(baseLanguage(text));
}
