import { z } from 'zod';
import { Milliseconds } from '../transcript/model.ts';
import { needsSpaceBefore } from '../transcript/text.ts';
import { type Speech, spellingsBetween } from './speech.ts';
import { type Term, unitsOf } from './terms.ts';

export const Passage = z.object({
  startMs: Milliseconds.describe('When its first matching word is said.'),
  speaker: z.string().optional().describe('Who says that word.'),
  parts: z
    .array(z.object({ text: z.string(), isMatch: z.boolean() }))
    .describe('Joined with nothing between them, they are its text.'),
});
export type Passage = z.infer<typeof Passage>;

/** A range of words, by index, with both ends included. */
interface Hit {
  first: number;
  last: number;
  term: number;
}

const MOST_PASSAGES = 3;
/** Hits within this many words of the first of them are read as one passage. */
const PASSAGE_WORDS = 16;
const CONTEXT_WORDS = 7;

/** Every unit of a transcript, beside the index of the word that it is from. */
export function spokenUnits({ spellings, spellingAt }: Speech): {
  units: string[];
  wordAt: number[];
} {
  const unitsBySpelling = spellings.map(({ text }) => unitsOf(text));
  const units: string[] = [];
  const wordAt: number[] = [];
  for (let index = 0; index < spellingAt.length; index++) {
    for (const unit of unitsBySpelling[spellingAt[index] ?? 0] ?? []) {
      units.push(unit);
      wordAt.push(index);
    }
  }
  return { units, wordAt };
}

function hitsOf(
  { units, wordAt }: ReturnType<typeof spokenUnits>,
  wanted: Term,
  term: number,
): Hit[] {
  const [opening = ''] = wanted;
  const hits: Hit[] = [];
  for (let at = units.indexOf(opening); at >= 0; at = units.indexOf(opening, at + 1)) {
    if (!wanted.every((unit, offset) => units[at + offset] === unit)) continue;
    hits.push({ first: wordAt[at] ?? 0, last: wordAt[at + wanted.length - 1] ?? 0, term });
  }
  return hits;
}

function groupNearby(hits: Hit[]): Hit[][] {
  const groups: Hit[][] = [];
  for (const hit of hits.toSorted((a, b) => a.first - b.first)) {
    const group = groups.at(-1);
    if (group?.[0] && hit.first - group[0].first <= PASSAGE_WORDS) group.push(hit);
    else groups.push([hit]);
  }
  return groups;
}

function writePassage(speech: Speech, hits: Hit[]): Passage {
  const first = Math.min(...hits.map((hit) => hit.first));
  const last = Math.max(...hits.map((hit) => hit.last));
  const from = Math.max(0, first - CONTEXT_WORDS);
  const shown = spellingsBetween(speech, from, last + CONTEXT_WORDS + 1);

  const parts: Passage['parts'] = [];
  const append = (text: string, isMatch: boolean): void => {
    const open = parts.at(-1);
    if (open?.isMatch === isMatch) open.text += text;
    else parts.push({ text, isMatch });
  };
  for (const [offset, word] of shown.entries()) {
    const isMatch = hits.some((hit) => hit.first <= from + offset && from + offset <= hit.last);
    const staysInMatch = isMatch && parts.at(-1)?.isMatch === true;
    if (needsSpaceBefore(shown[offset - 1], word)) append(' ', staysInMatch);
    append(word.text, isMatch);
  }
  const speaker = speech.turns?.findLast(({ at }) => at <= first)?.name;
  return { startMs: speech.startMs[first] ?? 0, ...(speaker && { speaker }), parts };
}

/**
 * Where the terms are said, or nothing unless every one of them is. If they are said as one
 * phrase, only those places count. Otherwise the places with the most of them are the best.
 */
export function findPassages(
  speech: Speech,
  terms: Term[],
): { passages: Passage[]; matches: number } | undefined {
  const spoken = spokenUnits(speech);
  const byTerm = terms.map((term, index) => hitsOf(spoken, term, index));
  if (byTerm.length === 0 || byTerm.some((hits) => hits.length === 0)) return undefined;

  const asPhrase = hitsOf(spoken, terms.flat(), 0);
  const groups = groupNearby(asPhrase.length > 0 ? asPhrase : byTerm.flat());
  const passages = groups
    .map((hits) => ({ hits, variety: new Set(hits.map(({ term }) => term)).size }))
    .sort((a, b) => b.variety - a.variety)
    .slice(0, MOST_PASSAGES)
    .map(({ hits }) => writePassage(speech, hits))
    .sort((a, b) => a.startMs - b.startMs);
  return { passages, matches: groups.length };
}
