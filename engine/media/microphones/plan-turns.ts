import { lastOf, splitIntoRuns } from '#core/transcript/runs.ts';
import type { Turn } from '../../speech/channels/turns.ts';
import { SLICE_MS } from '../check/level-meter.ts';
import type { OwnSound } from './leak.ts';
import { countWithin, phrasesOf } from './own-sound.ts';

/** A pause up to this long stays in a turn if nobody else fills it. It may hold soft words. */
const MAX_PAUSE_SLICES = 3000 / SLICE_MS;
/** Kept around a turn, for the faint starts and ends of words: less where bleed would come too. */
const MARGIN_SLICES = { free: 300 / SLICE_MS, crowded: 150 / SLICE_MS };
/** Silence between turns, which tells a recogniser that one has ended. */
const BREAK_MS = 300;

function turnsOf(
  { loudness, own }: OwnSound,
  others: OwnSound[],
): Pick<Turn, 'startMs' | 'endMs' | 'clarity'>[] {
  const isFree = (start: number, end: number): boolean =>
    others.every((other) => countWithin(other.own, start, end) === 0);
  const margin = (from: number): number =>
    isFree(from, from + MARGIN_SLICES.free) ? MARGIN_SLICES.free : MARGIN_SLICES.crowded;

  const runs = splitIntoRuns(
    phrasesOf(own),
    (previous, [next]) =>
      next - lastOf(previous) > MAX_PAUSE_SLICES || !isFree(lastOf(previous), next),
  );
  return runs.map((run) => {
    const [[start]] = run;
    const end = lastOf(lastOf(run)) + 1;
    return {
      startMs: SLICE_MS * Math.max(0, start - margin(start - MARGIN_SLICES.free)),
      endMs: SLICE_MS * Math.min(loudness.levels.length, end + margin(end)),
      clarity: countWithin(own, start, end) / countWithin(loudness.voiced, start, end),
    };
  });
}

/** Lays every microphone's turns end to end, in the order in which they begin. */
export function planTurns(sounds: OwnSound[]): Turn[] {
  const turns = sounds.flatMap((sound, microphone) =>
    turnsOf(sound, sounds.toSpliced(microphone, 1)).map((turn) => ({ microphone, ...turn })),
  );

  let nextMs = 0;
  return turns
    .sort((a, b) => a.startMs - b.startMs)
    .map((turn) => {
      const wavStartMs = nextMs;
      nextMs += turn.endMs - turn.startMs + BREAK_MS;
      return { ...turn, wavStartMs };
    });
}
