// Finding the names of a workspace's list in any text.
import { z } from 'zod';
import { fold } from '../search/fold.ts';
import { hasUnspacedScript, type TextSpan } from '../transcript/text.ts';

export const MAX_PSEUDONYMS = 200;

const Name = z
  .string()
  .trim()
  .max(80, 'A name has at most 80 characters')
  .regex(/^\P{Cc}*$/u, 'A name is one line')
  .refine((name) => /[\p{L}\p{N}]/u.test(fold(name)), 'Each row needs a name and a pseudonym');

const Pseudonym = z.object({ name: Name, pseudonym: Name });
export type Pseudonym = z.infer<typeof Pseudonym>;

export const Pseudonyms = z
  .array(Pseudonym)
  .max(MAX_PSEUDONYMS, { error: `The list has at most ${MAX_PSEUDONYMS} names`, abort: true })
  .refine(
    (list) => findNames(list.map(({ pseudonym }) => pseudonym).join('\n|\n'), list).length === 0,
    "A pseudonym can't hold one of the names",
  );

const PIECE = /[\p{L}\p{M}\p{N}]+/gu;
/** What may stand between the parts of a name, as in `Anne-Marie`, `O'Neil` or `diane_smith`. */
const BETWEEN = String.raw`[\s\-‐_.,'’·・]*`;
/** Korean joins a particle straight on to a name. */
const ENDS_IN_HANGUL = /[\p{sc=Hangul}]$/u;

/** A text without case and accents, and for each of its characters where that came from. */
function folded(text: string): { text: string; origins: TextSpan[] } {
  const pieces: string[] = [];
  const origins: TextSpan[] = [];
  for (const { 0: letter, index: start } of text.matchAll(/\P{M}\p{M}*/gu)) {
    const piece = fold(letter);
    pieces.push(piece);
    const origin = { start, end: start + letter.length };
    for (let count = 0; count < piece.length; count++) origins.push(origin);
  }
  return { text: pieces.join(''), origins };
}

/** A word also ends where a digit or a capital takes over, as in `Diane2` or `callWithDiane`. */
function isEdge(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at, at + 2)];
  if (hasUnspacedScript(before.slice(-1) + after.slice(0, 1))) return true;
  const runsOn =
    (/[\p{L}\p{M}]$/u.test(before) && /^\p{L}/u.test(after)) ||
    (/\p{N}$/u.test(before) && /^\p{N}/u.test(after));
  return !runsOn || (/\p{Ll}$/u.test(before) && /^\p{Lu}/u.test(after));
}

/** Where names stand in a text, in order, each with its pseudonym. Names that overlap count as one. */
export function findNames(
  text: string,
  list: readonly Pseudonym[],
): (TextSpan & { text: string })[] {
  const plain = folded(text);
  const found = list.flatMap(({ name, pseudonym }) => {
    const pieces = folded(name.normalize('NFC')).text.match(PIECE);
    if (!pieces) return [];
    return [...plain.text.matchAll(new RegExp(pieces.join(BETWEEN), 'gu'))].flatMap(
      ({ 0: match, index }) => {
        const start = plain.origins[index]?.start ?? 0;
        const end = plain.origins[index + match.length - 1]?.end ?? 0;
        const isWhole = isEdge(text, start) && (isEdge(text, end) || ENDS_IN_HANGUL.test(match));
        return isWhole ? { start, end, text: pseudonym } : [];
      },
    );
  });

  const apart: typeof found = [];
  for (const span of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const previous = apart.at(-1);
    if (!previous || span.start >= previous.end) apart.push(span);
    else previous.end = Math.max(previous.end, span.end);
  }
  return apart;
}

export function withPseudonyms(text: string, list: readonly Pseudonym[]): string {
  const found = findNames(text, list);
  const pieces = found.map(
    (span, index) => text.slice(found[index - 1]?.end ?? 0, span.start) + span.text,
  );
  return pieces.join('') + text.slice(found.at(-1)?.end ?? 0);
}
