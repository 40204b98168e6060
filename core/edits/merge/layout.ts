/** A track's cues as marks on the merged words, so that three versions can be compared. */
import { type Traits, traitsOf } from '../../captions/structure.ts';
import type { Cue, Transcript, Word } from '../../transcript/model.ts';
import { cueIndexOf, positionOf } from '../../transcript/positions.ts';
import { lastOf, splitIntoRuns } from '../../transcript/runs.ts';
import { eachVersion } from './sides.ts';
import type { Version, Versions } from './sides.ts';
import type { MergedWords } from './words.ts';

/** What a track says at one word. */
export interface Mark {
  /** Set where a cue opens with the word, and where one closes with it. */
  startMs?: number;
  endMs?: number;
  isHandTimed: boolean;
  opensLine: boolean;
  traits: Traits;
}

/** A mark for each merged word. There is none where the version knows nothing of the word's cue. */
export type Layout = (Mark | undefined)[];

type Holders = (Cue | undefined)[];

/** A word that only the other side has belongs with the neighbour that shares its cue there. */
function withNewWords(own: Holders, other: Holders): Holders {
  const holders = [...own];
  const follow = (position: number, neighbour: number): void => {
    const isTogether = other[position] !== undefined && other[position] === other[neighbour];
    if (isTogether) holders[position] ??= holders[neighbour];
  };
  for (let position = 1; position < own.length; position++) follow(position, position - 1);
  for (let position = own.length - 2; position >= 0; position--) follow(position, position + 1);
  return holders;
}

export function layoutsOf(
  versions: Versions<Transcript>,
  cues: Versions<readonly Cue[]>,
  { origins }: MergedWords,
): Versions<Layout> {
  const known = eachVersion((version): Holders => {
    const { words } = versions[version];
    return origins.map(({ [version]: id }) =>
      id === undefined
        ? undefined
        : cues[version][cueIndexOf(words, cues[version], positionOf(words, id))],
    );
  });

  function layoutOf(version: Version): Layout {
    const holders = withNewWords(withNewWords(known[version], known.mine), known.theirs);
    const firsts = new Map([...holders.entries()].reverse().map(([at, cue]) => [cue, at]));
    const lasts = new Map(holders.map((cue, at) => [cue, at]));
    return holders.map(
      (cue, position) =>
        cue && {
          startMs: firsts.get(cue) === position ? cue.startMs : undefined,
          endMs: lasts.get(cue) === position ? cue.endMs : undefined,
          isHandTimed: cue.handTimed === true,
          traits: traitsOf(cue),
          opensLine: cue.breaks.includes(origins[position]?.[version] ?? -1),
        },
    );
  }
  return eachVersion(layoutOf);
}

/** The cues that some marks describe, made sound. */
export function cuesOf(layout: Layout, words: readonly Word[]): Cue[] {
  const marked = words.map((word, position) => ({ word, ...layout[position] }));
  let earliestMs = 0;
  return splitIntoRuns(marked, (_, { startMs }) => startMs !== undefined).map((run) => {
    const [first, ...rest] = run;
    const last = lastOf(run);
    const startMs = Math.max(first.startMs ?? first.word.startMs, earliestMs);
    const endMs = run.findLast((each) => each.endMs !== undefined)?.endMs ?? last.word.endMs;
    earliestMs = startMs;
    return {
      startMs,
      endMs: Math.max(endMs, startMs + 1),
      firstWord: first.word.id,
      lastWord: last.word.id,
      breaks: rest.flatMap(({ word, opensLine }) => (opensLine ? word.id : [])),
      ...(first.isHandTimed && { handTimed: true }),
      ...first.traits,
    };
  });
}
