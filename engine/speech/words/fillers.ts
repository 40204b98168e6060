import { baseLanguage } from '#core/languages.ts';
import { endsSentence } from '#core/transcript/sentences.ts';
import type { WrittenWord } from '#core/transcript/text.ts';

/** Sounds of hesitation that are a word in none of the languages. "Uh-huh" and "hmm" say something. */
const ANYWHERE = /^(?:u+h+m*|u+m{2,}|ä+h+m*|e+h+m+|euh+)$/u;
/** "Um" is a word in German and Portuguese, and "er" in Danish and Dutch. */
const BY_LANGUAGE: Record<string, RegExp> = {
  en: /^(?:um|erm?)$/u,
  nl: /^eh$/u,
  pl: /^(?:y{2,}|e{2,})$/u,
  ru: /^э+(?:-э+)*м*$/u,
  sv: /^(?:eh|öh+m*)$/u,
  uk: /^е{2,}м*$|^е-е$/u,
};

const WORD_PARTS = /^(\p{P}*)(.*?)([\p{P}\s]*)$/su;

function partsOf({ text }: WrittenWord): { opening: string; sounded: string; closing: string } {
  const [, opening = '', sounded = '', closing = ''] = WORD_PARTS.exec(text) ?? [];
  return { opening, sounded, closing };
}

function isFiller(word: WrittenWord, language: string): boolean {
  // Capitals after the first make a name, such as "ER".
  const sounded = partsOf(word).sounded.replace(/^./u, (letter) => letter.toLowerCase());
  return ANYWHERE.test(sounded) || (BY_LANGUAGE[baseLanguage(language)]?.test(sounded) ?? false);
}

function capitalised(text: string): string {
  // "iPhone" keeps its spelling.
  return /\p{Lu}/u.test(text) ? text : text.replace(/\p{L}/u, (letter) => letter.toUpperCase());
}

/** The last word that is kept, once the filler after it has gone. */
function closedBefore(filler: WrittenWord, kept: readonly WrittenWord[]): string | undefined {
  const [earlier, last] = [kept.at(-2), kept.at(-1)];
  const { closing } = partsOf(filler);
  if (!last || closing === '' || !/[\p{L}\p{N},]$/u.test(last.text)) return undefined;

  const bare = last.text.replace(/,$/, '');
  if (/[.?!]/.test(closing) && !closing.includes('..')) return bare + closing;
  // In "we could, uh, go" both commas were the filler's. In "So, uh, go" the first is not.
  const opensSentence = !earlier || endsSentence(earlier, last);
  return closing === ',' && !opensSentence ? bare : undefined;
}

/** Leaves out "uh" and "um", and hands their capitals and punctuation to their neighbours. */
export function withoutFillers<Word extends WrittenWord>(
  words: readonly Word[],
  language: string,
): Word[] {
  const kept: Word[] = [];
  let handedOn = { opening: '', hasCapital: false };
  for (const word of words) {
    const last = kept.at(-1);
    if (isFiller(word, language)) {
      const closed = closedBefore(word, kept);
      if (last && closed) kept[kept.length - 1] = { ...last, text: closed };
      const { opening, sounded } = partsOf(word);
      handedOn = {
        opening: handedOn.opening + opening,
        hasCapital: handedOn.hasCapital || /^\p{Lu}/u.test(sounded),
      };
    } else {
      const text = handedOn.hasCapital ? capitalised(word.text) : word.text;
      kept.push({ ...word, text: handedOn.opening + text });
      handedOn = { opening: '', hasCapital: false };
    }
  }
  return kept;
}
