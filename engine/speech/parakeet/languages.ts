const IN_CYRILLIC = ['bg', 'ru', 'uk'];
const IN_LATIN = 'cs da de en es et fi fr hr hu it lt lv mt nl pl pt ro sk sl sv'.split(' ');

export const PARAKEET_LANGUAGES: readonly string[] = [...IN_LATIN, ...IN_CYRILLIC, 'el'];

export function isParakeets(language: string): boolean {
  return PARAKEET_LANGUAGES.includes(language);
}

/** Finds a letter that none of some languages is written in. Any may have Latin ones, in names. */
export function hasForeignLetter(text: string, languages: readonly string[]): boolean {
  if (/\p{sc=Greek}/u.test(text)) return !languages.includes('el');
  return /\p{sc=Cyrillic}/u.test(text) && !languages.some((some) => IN_CYRILLIC.includes(some));
}
