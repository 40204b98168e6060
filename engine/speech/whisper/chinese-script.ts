/** Whisper drifts between Simplified and Traditional characters, even within a sentence. */
import type { WrittenWord } from '#core/transcript/text.ts';

type Convert = (text: string) => string;

/** Whisper's codes for the languages that have both scripts. */
const CHINESE = ['zh', 'yue'];
/** These have their own forms of some Traditional characters. */
const HONG_KONG_REGIONS = ['HK', 'MO'];

const converters = new Map<string, Convert>();

/** The dictionaries take 70 MB, so they are loaded only for Chinese. */
async function converter(from: 'cn' | 'tw', to: 'cn' | 'tw' | 'hk'): Promise<Convert> {
  const { Converter } = await import('opencc-js');
  const convert = converters.get(from + to) ?? Converter({ from, to });
  converters.set(from + to, convert);
  return convert;
}

function localeOf(tag: string, language: string): Intl.Locale {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-')).maximize();
  } catch {
    return new Intl.Locale(language).maximize();
  }
}

async function convertFor({ script, region = '' }: Intl.Locale, text: string): Promise<string> {
  // A converter misreads text that is already in its target script, so the mix is made one first.
  const traditional = (await converter('cn', 'tw'))(text);
  if (script !== 'Hant') return (await converter('tw', 'cn'))(traditional);
  return HONG_KONG_REGIONS.includes(region)
    ? (await converter('tw', 'hk'))(traditional)
    : traditional;
}

/**
 * Puts Chinese words in the script of a tag such as `zh-TW` or `zh-Hans`. Without a tag, Mandarin
 * is Simplified and Cantonese is Traditional. Words in other languages are left alone.
 */
export async function inOneScript<Word extends WrittenWord>(
  words: Word[],
  language: string,
  tag = language,
): Promise<Word[]> {
  if (!CHINESE.includes(language) || words.length === 0) return words;
  // A character's form can depend on its neighbours, so the words are converted together.
  const text = words.map((word) => word.text).join('');
  const characters = Array.from(await convertFor(localeOf(tag, language), text));
  return words.map((word) => ({
    ...word,
    text: characters.splice(0, Array.from(word.text).length).join(''),
  }));
}
