import { timecode } from '../../formats/timecode.ts';
import type { Cue, Word } from '../../transcript/model.ts';
import { wordsOf } from '../../transcript/positions.ts';
import type { Range } from '../../transcript/positions.ts';
import { lastOf, splitIntoRuns } from '../../transcript/runs.ts';
import { joinWords } from '../../transcript/text.ts';
import { cuesOf } from './layout.ts';
import type { Layout, Mark } from './layout.ts';
import { eachVersion, leadingSide, opposite } from './sides.ts';
import type { Settle, Side, Versions } from './sides.ts';

const CUES_SHOWN = 3;

/** The shortest ranges of words that no version's cues run across. Most are one cue. */
function stretchesOf(layouts: Versions<Layout>): Range[] {
  const opensInAll = (position: number): boolean => {
    const marks = Object.values(layouts).flatMap((layout) => layout[position] ?? []);
    return marks.length > 0 && marks.every(({ startMs }) => startMs !== undefined);
  };
  return splitIntoRuns([...layouts.base.keys()], (_, position) => opensInAll(position)).map(
    (run) => ({ from: run[0], to: lastOf(run) + 1 }),
  );
}

/** Which words open and close cues. */
function shapeOf(layout: Layout): string {
  const edge = (ms: number | undefined): string => (ms === undefined ? '-' : '|');
  return layout.map((mark) => edge(mark?.startMs) + edge(mark?.endMs)).join();
}

function timesOf(layout: Layout): number[] {
  return layout.flatMap((mark) => [mark?.startMs ?? [], mark?.endMs ?? []].flat());
}

/** How far some cues were moved as a whole, or undefined if their edges went different ways. */
function shiftOf(base: Layout, moved: Layout): number | undefined {
  const before = timesOf(base);
  const distances = timesOf(moved).map((ms, index) => ms - (before[index] ?? ms));
  return new Set(distances.map(Math.sign)).size === 1 ? distances[0] : undefined;
}

function shifted(layout: Layout, byMs: number): Layout {
  const move = (ms: number | undefined): number | undefined =>
    ms === undefined ? undefined : ms + byMs;
  return layout.map(
    (mark) => mark && { ...mark, startMs: move(mark.startMs), endMs: move(mark.endMs) },
  );
}

/** For cues of one shape, in which each start and end can come from its own side. */
function mergeEdges(own: Versions<Layout>): Layout | undefined {
  const sideFor = (field: keyof Mark, position: number): Side | undefined =>
    leadingSide(eachVersion((version) => own[version][position]?.[field]));
  const breaks = eachVersion((version) => own[version].map((mark) => mark?.opensLine));
  const lines = own[leadingSide(breaks) ?? 'mine'];

  const layout: Layout = [];
  for (const position of own.base.keys()) {
    const [opener, closer] = [sideFor('startMs', position), sideFor('endMs', position)];
    if (!opener || !closer) return undefined;
    layout.push({
      startMs: own[opener][position]?.startMs,
      endMs: own[closer][position]?.endMs,
      isHandTimed: own[sideFor('isHandTimed', position) ?? 'mine'][position]?.isHandTimed ?? false,
      opensLine: lines[position]?.opensLine ?? false,
      traits: own[sideFor('traits', position) ?? 'mine'][position]?.traits ?? {},
    });
  }
  return layout;
}

/** Each stretch's marks, or undefined for one in which the sides clash. */
function mergeStretches(layouts: Versions<Layout>, stretches: Range[]): (Layout | undefined)[] {
  const latestShifts = { mine: 0, theirs: 0 };
  return stretches.map(({ from, to }) => {
    const base = layouts.base.slice(from, to);
    const own = eachVersion((version) =>
      base.map((mark, offset) => layouts[version][from + offset] ?? mark),
    );
    const shapes = eachVersion((version) => shapeOf(own[version]));
    const isNew = timesOf(base).length === 0;
    const shiftBy = (side: Side): number | undefined =>
      isNew ? latestShifts[side] : shiftOf(base, own[side]);
    for (const side of ['mine', 'theirs'] as const) {
      if (shapes[side] === shapes.base) latestShifts[side] = shiftBy(side) ?? 0;
    }

    if (shapes.mine === shapes.theirs) return mergeEdges(own);
    // Cues that one side has split, merged or added go along when the other has moved them all.
    const shaper = leadingSide(shapes);
    const byMs = shaper && shiftBy(opposite(shaper));
    if (!shaper || byMs === undefined) return undefined;
    return shifted(own[shaper], byMs).map((mark, offset) => {
      const traits = eachVersion((version) => own[version][offset]?.traits);
      return mark && { ...mark, traits: traits[leadingSide(traits) ?? shaper] ?? mark.traits };
    });
  });
}

function show(layout: Layout, words: readonly Word[]): string {
  const line = (cue: Cue): string =>
    `${timecode(cue.startMs)} – ${timecode(cue.endMs)}  ${joinWords(wordsOf(words, cue))}`;
  const cues = cuesOf(layout, words);
  const more = cues.length > CUES_SHOWN ? [`and ${cues.length - CUES_SHOWN} more`] : [];
  return [...cues.slice(0, CUES_SHOWN).map(line), ...more].join('\n');
}

/** Merges one track's cues. Neighbours that clash are asked about together. */
export function mergeCues(
  layouts: Versions<Layout>,
  words: readonly Word[],
  settle: Settle,
  track: { id: string; name: string },
): Cue[] {
  const stretches = stretchesOf(layouts);
  const outcomes = mergeStretches(layouts, stretches);
  const runs = splitIntoRuns(
    stretches.map((stretch, index) => ({ ...stretch, merged: outcomes[index] })),
    (previous, next) => previous.merged !== undefined || next.merged !== undefined,
  );

  const layout = runs.flatMap((run) => {
    const { from, merged } = run[0];
    if (merged) return merged;
    const { to } = lastOf(run);
    const own = eachVersion((version) => layouts[version].slice(from, to));
    const winner = settle({
      key: `cues ${track.id} ${words[from]?.id}`,
      subject: `Cues of ${track.name}`,
      atMs: words[from]?.startMs,
      mine: show(own.mine, words.slice(from, to)),
      theirs: show(own.theirs, words.slice(from, to)),
    });
    return own[winner].map((mark, offset) => mark ?? own[opposite(winner)][offset]);
  });
  return cuesOf(layout, words);
}
