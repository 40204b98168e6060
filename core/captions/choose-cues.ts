import type { CaptionPreset } from '../transcript/model.ts';
import type { Slot } from './slots.ts';
import { MAX_LINGER_MS } from './time-cues.ts';
import { LineWrapper, shapeCost, type Wrapping } from './wrap-lines.ts';

/** The words of a cue and their lines, before the cue has times. */
export interface Draft {
  first: Slot;
  last: Slot;
  wrapping: Wrapping;
}

/** The cheapest known way to caption a passage up to some word: a last cue, and those before it. */
interface Path extends Draft {
  cost: number;
  before: Path | undefined;
}

/** On the scale of `BREAK_COST`. */
const COST = {
  /** Fewer, fuller cues are calmer to read. */
  cue: 6,
  /** For a cue with next to no text, unless it is a whole sentence. */
  scrap: 14,
  /** For each sentence that starts inside a cue. */
  sentenceInside: 5,
  /** More, if the cue also holds only a part of some sentence. */
  straddle: 12,
  /** For each second of a pause inside a cue, which gives away words before they are said. */
  pauseInside: 14,
  /** For a second speaker: enough that two share a cue only when one would flash by alone. */
  turnInside: 55,
  /** For a cue that has to borrow time from its neighbours to stay for the shortest time. */
  tooBrief: 30,
  /** More, by the share of that time that it has to borrow. */
  borrowing: 130,
  /** For a cue that goes by at twice the reading speed. */
  tooFast: 40,
};

/** A breath, which is no reason to end a cue. */
const SHORT_PAUSE_MS = 350;
/** Text that fills less of a line than this is a scrap. */
const SCRAP_SHARE = 0.45;

/**
 * Divides a passage into the cues that cost least in all, by dynamic programming over its words.
 * `limitMs` is when its last cue has to be gone.
 */
export function chooseCues(
  passage: readonly Slot[],
  preset: CaptionPreset,
  limitMs: number,
): Draft[] {
  /** By the index of the last word that they cover. */
  const paths = new Array<Path | undefined>(passage.length).fill(undefined);

  for (const [from, first] of passage.entries()) {
    const before = paths[from - 1];
    const costBefore = before ? before.cost + first.cueBreakCost : 0;
    const wrapper = new LineWrapper(preset);
    let sentencesInside = 0;
    let interruptionCost = 0;

    for (let to = from, last = passage[to]; last; last = passage[++to]) {
      const wrapping = wrapper.add(last);
      if (!wrapping) break;
      if (last !== first) {
        if (to - from >= (preset.maxWords ?? Infinity)) break;
        if (last.word.endMs - first.word.startMs > preset.maxDurationMs) break;
        if (last.opensSentence) sentencesInside++;
        interruptionCost += costOfRunningInto(last);
      }

      const next = passage[to + 1];
      const length = last.right - first.left;
      const isWhole = (!before || first.opensSentence) && (!next || next.opensSentence);
      const goneByMs = Math.min(
        next ? next.word.startMs - preset.minGapMs : limitMs,
        last.word.endMs + MAX_LINGER_MS,
      );
      const cost =
        costBefore +
        COST.cue +
        shapeCost(wrapping, length, preset.maxLineLength) +
        senseCost(isWhole, sentencesInside, length / preset.maxLineLength) +
        interruptionCost +
        hasteCost(length, goneByMs - first.word.startMs, preset);

      const rival = paths[to];
      if (!rival || cost < rival.cost) paths[to] = { first, last, wrapping, cost, before };
    }
  }

  const drafts: Draft[] = [];
  for (let path = paths.at(-1); path; path = path.before) drafts.push(path);
  return drafts.reverse();
}

/** The cost of a cue's carrying on through the pause or change of speaker before a word. */
function costOfRunningInto({ pauseMs, opensTurn }: Slot): number {
  const pauseCost = (COST.pauseInside * Math.max(0, pauseMs - SHORT_PAUSE_MS)) / 1000;
  return pauseCost + (opensTurn ? COST.turnInside : 0);
}

/** `isWhole` says that the cue holds whole sentences only; `lines` is its length in full lines. */
function senseCost(isWhole: boolean, sentencesInside: number, lines: number): number {
  if (isWhole) return sentencesInside * COST.sentenceInside;
  const scrappiness = Math.max(0, 1 - lines / SCRAP_SHARE);
  return sentencesInside * (COST.sentenceInside + COST.straddle) + scrappiness * COST.scrap;
}

/** The cost of having only so long to read a cue. */
function hasteCost(length: number, availableMs: number, preset: CaptionPreset): number {
  const shownMs = Math.max(1, Math.min(availableMs, preset.maxDurationMs));
  const readingMs = (1000 * length) / preset.maxCharactersPerSecond;
  const tooFast = COST.tooFast * Math.min(1, Math.max(0, readingMs / shownMs - 1));
  if (shownMs >= preset.minDurationMs) return tooFast;
  return tooFast + COST.tooBrief + COST.borrowing * (1 - shownMs / preset.minDurationMs);
}
