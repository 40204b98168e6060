/** A model hears each window alone, and tends to write it as whole sentences even if it isn't. */
import { endsSentence, isAbbreviation } from '#core/transcript/sentences.ts';
import type { WrittenWord } from '#core/transcript/text.ts';

const STARTS_IN_LOWER_CASE = /^\p{Ll}/u;
const FULL_STOP = /(?<=\p{L}{2})\.$/u;

function lettersOf({ text }: WrittenWord): string {
  return text.replace(/^\p{P}+|\p{P}+$/gu, '');
}

/** Joins texts that were written apart, and mends the sentences that run across. */
export function joinTexts<Word extends WrittenWord>(texts: readonly (readonly Word[])[]): Word[] {
  // A word that is also written in lower case is no name.
  const spellings = new Set(texts.flat().map(lettersOf));
  const joined: Word[] = [];
  for (const [first, ...rest] of texts) {
    if (!first) continue;
    const last = joined.pop();
    if (!last) joined.push(first);
    else if (STARTS_IN_LOWER_CASE.test(first.text) && !isAbbreviation(last.text)) {
      joined.push({ ...last, text: last.text.replace(FULL_STOP, '') }, first);
    } else {
      const lowered = {
        ...first,
        text: first.text.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase()),
      };
      const isMidSentence = !endsSentence(last, first) && !isAbbreviation(last.text);
      joined.push(last, isMidSentence && spellings.has(lettersOf(lowered)) ? lowered : first);
    }
    joined.push(...rest);
  }
  return joined;
}
