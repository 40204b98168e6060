import { endsSentence } from '../transcript/sentences.ts';
import { splitIntoWords, type WrittenWord } from '../transcript/text.ts';

export interface ScriptWord extends WrittenWord {
  /** A name. */
  speaker?: string;
  opensSentence: boolean;
}

/** Up to four words that don't start in lower case, and perhaps a direction, as in `ANN (V.O.):`. */
const LABEL =
  /^\s*((?:[\p{Lu}\p{Lo}][\p{L}\p{M}\p{N}.'’-]{0,24})(?: [\p{Lu}\p{Lo}\p{N}#][\p{L}\p{M}\p{N}.'’-]{0,24}){0,3})(?: ?\([^()]{1,30}\))?(?::(?=\s|$)|：)/u;

/** `Note:` opens a sentence, so a label in small letters has to recur, or be the script's habit. */
function namesAmong(labels: readonly (string | undefined)[]): Set<string> {
  const found = labels.filter((label) => label !== undefined);
  const isHabit = found.length >= 2 && 2 * found.length >= labels.length;
  const [seen, names] = [new Set<string>(), new Set<string>()];
  for (const label of found) {
    const isCapitals = /\p{Lu}/u.test(label) && !/\p{Ll}/u.test(label);
    if (isHabit || isCapitals || seen.has(label)) names.add(label);
    seen.add(label);
  }
  return names;
}

/** A script's words, exactly as written. `NAME:` at the start of a line says who speaks from there. */
export function readScript(text: string): ScriptWord[] {
  const lines = text.split(/[\r\n\u2028\u2029]+/).filter((line) => line.trim() !== '');
  const labels = lines.map((line) => LABEL.exec(line));
  const names = namesAmong(labels.map((label) => label?.[1]));

  const words: ScriptWord[] = [];
  let speaker: string | undefined;
  for (const [index, line] of lines.entries()) {
    const [label = '', name = ''] = labels[index] ?? [];
    if (names.has(name)) speaker = name;
    for (const [place, word] of splitIntoWords(
      names.has(name) ? line.slice(label.length) : line,
    ).entries()) {
      const previous = words.at(-1);
      // A line that starts in lower case has only been wrapped.
      const opensLine = place === 0 && !/^\p{Ll}/u.test(word.text);
      const opensSentence =
        !previous || opensLine || previous.speaker !== speaker || endsSentence(previous, word);
      words.push({ ...word, ...(speaker !== undefined && { speaker }), opensSentence });
    }
  }
  return words;
}
