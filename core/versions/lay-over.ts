// Lays a translation over its source's cues, so that the two come and go together.
import { breakCosts } from '../captions/break-costs.ts';
import { refit } from '../captions/fit.ts';
import type { Cue, ReviewSpot, Transcript, Word } from '../transcript/model.ts';
import { cueIndexOf, positionOf } from '../transcript/positions.ts';
import { isRun, lastOf, type Run, splitIntoRuns } from '../transcript/runs.ts';
import { runsOf, sharedStyle, styleFieldsOf } from '../transcript/styles.ts';
import { joinWords, splitIntoWords } from '../transcript/text.ts';
import { spreadOver } from '../transcript/word-times.ts';
import type { Sentence } from './sentences.ts';
import { copyOf, withText } from './start-version.ts';

/** A cut may move this many words to a better place, at a cost on the scale of `BREAK_COST` for each. */
const REACH = { words: 3, cost: 6 };

/** Where to cut a translation into parts of about the sizes that its source's parts have. */
function cutsIn(words: readonly Word[], parts: readonly Run<Word>[], language: string): number[] {
  const costs = breakCosts(words, language);
  const sizes = parts.map((part) => joinWords(part).length);
  const total = sizes.reduce((sum, size) => sum + size);

  const cuts = [0];
  let passed = 0;
  for (const [index, size] of sizes.slice(0, -1).entries()) {
    passed += size;
    const ideal = (words.length * passed) / total;
    // Each part gets a word, while there are any.
    const least = Math.min(words.length, (cuts.at(-1) ?? 0) + 1);
    const most = Math.max(least, words.length - (parts.length - 1 - index));
    const costOf = (at: number): number => (costs[at] ?? 0) + REACH.cost * Math.abs(at - ideal);
    const near = Array.from({ length: 2 * REACH.words + 1 }, (_, step) =>
      Math.min(most, Math.max(least, Math.round(ideal) + step - REACH.words)),
    );
    cuts.push(near.reduce((best, at) => (costOf(at) < costOf(best) ? at : best)));
  }
  return [...cuts, words.length];
}

/** New words in the time of some of the source's, with their speaker and the style that all of those have. */
function inPlaceOf(part: Run<Word>, words: readonly Word[]): Word[] {
  const [{ startMs, speaker }] = part;
  const style = runsOf(part)
    .map((run) => run.style)
    .reduce(sharedStyle);
  return spreadOver(words, { startMs, endMs: lastOf(part).endMs }).map((word) => ({
    ...word,
    ...(speaker && { speaker }),
    ...styleFieldsOf([{ text: word.text, style }]),
  }));
}

/** A sentence that has no translation keeps its own words, and is listed for review. */
export function layOver(
  source: Transcript,
  language: string,
  sentences: readonly Sentence[],
  translations: readonly (string | undefined)[],
): Transcript {
  const sourceCues = source.tracks[0]?.cues ?? [];
  const cueOf = ({ id }: Word): number =>
    cueIndexOf(source.words, sourceCues, positionOf(source.words, id));
  const filled = sourceCues.map((): { words: Word[]; breaks: number[] } => ({
    words: [],
    breaks: [],
  }));
  const review: ReviewSpot[] = [];

  let nextId = 0;
  for (const [index, { words: said, dash, text }] of sentences.entries()) {
    const translation = translations[index]?.trim();
    if (!translation && text !== '') {
      const span = { startMs: said[0].startMs, endMs: lastOf(said).endMs };
      review.push({ kind: 'low-confidence', ...span, finding: 'untranslated', text });
    }
    const words = splitIntoWords(dash + (translation || text)).map((word) => ({
      id: nextId++,
      ...word,
      startMs: 0,
      endMs: 0,
    }));
    const parts = splitIntoRuns(said, (previous, word) => cueOf(previous) !== cueOf(word));
    const cuts = cutsIn(words, parts, language);
    for (const [place, part] of parts.entries()) {
      const own = inPlaceOf(part, words.slice(cuts[place], cuts[place + 1]));
      const cue = filled[cueOf(part[0])];
      if (own[0] && sourceCues[cueOf(part[0])]?.breaks.includes(part[0].id))
        cue?.breaks.push(own[0].id);
      cue?.words.push(...own);
    }
  }

  const copy = copyOf(source, language);
  const cues = sourceCues.flatMap((cue, index): Cue[] => {
    const { words = [], breaks = [] } = filled[index] ?? {};
    const preset = copy.tracks[0]?.preset;
    if (!isRun(words) || !preset) return [];
    // It stays for as long as the cues after it that were left without words.
    let last = index;
    while (filled[last + 1]?.words.length === 0) last++;
    const endMs = Math.max(cue.endMs, sourceCues[last]?.endMs ?? 0);
    const own = { ...cue, endMs, firstWord: words[0].id, lastWord: lastOf(words).id, breaks };
    return refit(own, words, { ...copy, preset }, sourceCues[last + 1]?.startMs);
  });
  return {
    ...withText(
      copy,
      filled.flatMap(({ words }) => words),
      cues,
    ),
    review,
  };
}
