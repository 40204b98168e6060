import { splitIntoWords } from '#core/transcript/text.ts';
import type { WrittenWord } from '#core/transcript/text.ts';

/** What is needed of a model's tokenizer to read its output. */
interface Tokenizer {
  bytesOf(token: number): Uint8Array;
}

/** A word, and the tokens that spell it. One token can spell the end of a word and the next. */
export interface SpelledWord extends WrittenWord {
  /** Positions in the list of tokens, fractional inside a token. Punctuation is left outside. */
  from: number;
  to: number;
}

const SOUNDED = /[\p{L}\p{N}\p{M}]/u;
const BROKEN_CHARACTER = /\ufffd/g;

/** The text, with the position among the tokens at which each character starts, and the end. */
function spell(
  tokenizer: Tokenizer,
  tokens: readonly number[],
): { text: string; positions: number[] } {
  const utf8 = new TextDecoder();
  const positions: number[] = [];
  let text = '';
  let from = 0;
  for (const [index, token] of tokens.entries()) {
    const piece = utf8
      .decode(tokenizer.bytesOf(token), { stream: true })
      .replace(BROKEN_CHARACTER, '');
    if (piece === '') continue;
    const spaces = piece.length - piece.trimStart().length;
    for (let offset = 0; offset < piece.length; offset++) {
      const share = Math.max(offset - spaces, 0) / Math.max(piece.length - spaces, 1);
      positions.push(from + (index + 1 - from) * share);
    }
    text += piece;
    from = index + 1;
  }
  return { text, positions: [...positions, from] };
}

/** Punctuation that stands alone, as it does in French, joins the word that it belongs to. */
function attachPunctuation(words: readonly SpelledWord[]): SpelledWord[] {
  const joined: SpelledWord[] = [];
  let opening = '';
  for (const word of words) {
    const previous = joined.at(-1);
    if (SOUNDED.test(word.text) || /^[&+=@×]$/.test(word.text)) {
      joined.push({ ...word, text: opening + word.text });
      opening = '';
    } else if (/^[\p{Ps}\p{Pi}¿¡]+$/u.test(word.text)) {
      opening += `${word.text}\u00a0`;
    } else if (previous) {
      previous.text += `\u00a0${word.text}`;
    }
  }
  return joined;
}

/** Splits at spaces, and by dictionary in scripts that have none. */
export function spellWords(tokenizer: Tokenizer, tokens: readonly number[]): SpelledWord[] {
  const { text, positions } = spell(tokenizer, tokens);
  let cursor = 0;
  const words = splitIntoWords(text).map((word): SpelledWord => {
    const start = text.indexOf(word.text, cursor);
    cursor = start + word.text.length;
    const leading = /^\p{P}*(?=\P{P})/u.exec(word.text)?.[0].length ?? 0;
    const trailing = /(?<=\P{P})\p{P}*$/u.exec(word.text)?.[0].length ?? 0;
    return {
      ...word,
      from: positions[start + leading] ?? 0,
      to: positions[cursor - trailing] ?? 0,
    };
  });
  return attachPunctuation(words);
}
