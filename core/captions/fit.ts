// Setting the words of one cue in lines, once the cue itself has been chosen.
import type { Cue, Word, WordId } from '../transcript/model.ts';
import { splitIntoRuns } from '../transcript/runs.ts';
import { layOutWithin, type TextRules } from './layout.ts';
import { cueLines, DIALOGUE_DASH } from './render-cues.ts';
import { measureWords } from './slots.ts';
import { isBilingual, meaningfulBreaks, traitsOf } from './structure.ts';
import { textLengthIn } from './text-length.ts';
import { lineOpeners, LineWrapper } from './wrap-lines.ts';

export function fits(cue: Cue, words: readonly Word[], { language, preset }: TextRules): boolean {
  const lengthOf = textLengthIn(language);
  const lines = cueLines(words, cue);
  return (
    lines.length <= preset.maxLines && lines.every((line) => lengthOf(line) <= preset.maxLineLength)
  );
}

/**
 * The best breaks that keep each line short enough, however many lines that takes. Those of the
 * `earlier` breaks that mean something stay.
 */
export function bestBreaks(
  words: readonly Word[],
  { language, preset }: TextRules,
  earlier: Pick<Cue, 'breaks'> = { breaks: [] },
): WordId[] {
  const kept = meaningfulBreaks(words, earlier);
  const turns = splitIntoRuns(
    words,
    (previous, word) => word.speaker !== previous.speaker || kept.includes(word.id),
  );
  const isShared = words.some(({ speaker }) => speaker !== words[0]?.speaker);
  const maxLineLength = preset.maxLineLength - (isShared ? DIALOGUE_DASH.length : 0);

  const openers = turns.flatMap((turn) => {
    const wrapper = new LineWrapper({ ...preset, maxLineLength, maxLines: Infinity });
    const wrapping = measureWords(turn, language)
      .map((slot) => wrapper.add(slot))
      .at(-1);
    return [turn[0], ...(wrapping ? lineOpeners(wrapping) : []).map((slot) => slot.word)];
  });
  return openers.slice(1).map((word) => word.id);
}

/** The cue with new line breaks or, if its words need more room, several cues in its time. */
export function refit(
  cue: Cue,
  words: readonly Word[],
  style: TextRules,
  latestMs = Infinity,
): Cue[] {
  const wrapped = { ...cue, breaks: bestBreaks(words, style, cue) };
  return fits(wrapped, words, style) ? [wrapped] : divide(wrapped, words, style, latestMs);
}

/** Lays a cue's words out afresh in the cue's own time, up to `latestMs` at most. */
export function divide(
  cue: Cue,
  words: readonly Word[],
  style: TextRules,
  latestMs: number,
): Cue[] {
  const room = { startMs: cue.startMs, endMs: Math.min(cue.endMs, latestMs) };
  if (room.endMs - room.startMs < words.length || isBilingual(words, cue)) return [cue];
  const openers = new Set(meaningfulBreaks(words, cue));
  return layOutWithin(room, words, style, openers).map((part) => ({ ...part, ...traitsOf(cue) }));
}
