// Pop-on captions. Each is loaded unseen, a word a frame, and then flipped onto the screen.
import { cellOf } from '../../../captions/placement.ts';
import { frameAt, labelOfFrame } from '../../../frames/timecode.ts';
import { splitIntoRuns } from '../../../transcript/runs.ts';
import { COLOURS, COLUMNS, COMMAND, FPS, ROWS } from '../../scc/codes.ts';
import { Typesetter } from '../cells.ts';
import { cuesWithNamesInText, type Source } from '../source.ts';
import { codesOf, codesOfRows, FIRST_CONTROL, rowsOf } from './rows.ts';

const USUAL_MOST_ROWS = 4;
/** A caption that is to be replaced this soon is not erased first. */
const FLIPS_WITHIN_FRAMES = 1;

/** Words that go out in frames that follow one another. */
type Burst = number[];

interface Caption {
  start: number;
  end: number;
  load: Burst[];
}

/** A control code is sent twice, and characters go two to a word. */
function burstsOf(codes: readonly number[]): Burst[] {
  const startsWord = (previous: number, code: number, word: number[]): boolean =>
    word.length === 2 || previous >= FIRST_CONTROL || code >= FIRST_CONTROL;
  return splitIntoRuns(codes, startsWord).map(([first, second = 0]) =>
    first >= FIRST_CONTROL ? [first, first] : [(first << 8) | second],
  );
}

/** Which word goes out in which frame. */
class Schedule {
  readonly words = new Map<number, number>();
  lateCaptions = 0;
  /** The last flip has freed the unseen memory from this frame on. */
  #freeFrom = 0;
  #eraseAt: number | undefined;

  add({ start, end, load }: Caption): void {
    let flipAt = Math.max(start, this.#freeFrom);
    let placed = this.#fit(load, flipAt);
    while (!placed) placed = this.#fit(load, ++flipAt);
    for (const [frame, word] of placed) this.words.set(frame, word);

    if (flipAt > start) this.lateCaptions++;
    this.#freeFrom = flipAt + 2;
    this.#eraseAt = Math.max(end, this.#freeFrom);
  }

  finish(): void {
    for (const offset of [0, 1]) {
      if (this.#eraseAt !== undefined) this.words.set(this.#eraseAt + offset, COMMAND.eraseShown);
    }
  }

  /** Loads as late as can be, around the erasure of the caption before. Gives nothing if there is no room. */
  #fit(load: readonly Burst[], flipAt: number): Map<number, number> | undefined {
    const placed = new Map([flipAt, flipAt + 1].map((frame) => [frame, COMMAND.flip]));
    const eraseAt = this.#eraseAt ?? Infinity;
    if (eraseAt + FLIPS_WITHIN_FRAMES < flipAt) {
      placed.set(eraseAt, COMMAND.eraseShown).set(eraseAt + 1, COMMAND.eraseShown);
    }

    let frame = flipAt;
    for (const burst of load.toReversed()) {
      frame -= burst.length;
      while (burst.some((_, offset) => placed.has(frame + offset))) frame--;
      for (const [offset, word] of burst.entries()) placed.set(frame + offset, word);
    }
    return frame >= this.#freeFrom ? placed : undefined;
  }
}

function withOddParity(byte: number): string {
  const ones = byte.toString(2).replaceAll('0', '').length;
  return (ones % 2 === 0 ? byte | 0x80 : byte).toString(16).padStart(2, '0');
}

/** What changes the screen opens a line, since some readers time a whole line by its timecode. */
function linesOf(words: ReadonlyMap<number, number>): string[] {
  const changesScreen = (word: number): boolean =>
    word === COMMAND.flip || word === COMMAND.eraseShown;
  return splitIntoRuns(
    [...words].sort(([a], [b]) => a - b),
    ([lastFrame, last], [frame, word]) =>
      frame > lastFrame + 1 || (word !== last && (changesScreen(word) || changesScreen(last))),
  ).map((run) => {
    const hex = run.map(([, word]) => withOddParity(word >> 8) + withOddParity(word & 0xff));
    return `${labelOfFrame(run[0][0], { fps: FPS })}\t${hex.join(' ')}`;
  });
}

export function writeScc(source: Source): string {
  const typesetter = new Typesetter((character) => codesOf(character) !== undefined, COLOURS);
  const schedule = new Schedule();
  let lastEnd = 0;
  for (const cue of cuesWithNamesInText(source)) {
    const rows = cue.styled.flatMap((line) => rowsOf(typesetter.glyphsOf(line)));
    const [start, end] = [frameAt(cue.startMs, FPS), frameAt(cue.endMs, FPS)];
    if (rows.length > cue.styled.length)
      source.note(`It holds ${COLUMNS} characters a line, so longer lines were broken.`);
    if (rows.length > USUAL_MOST_ROWS)
      source.note(
        `Some captions have over ${USUAL_MOST_ROWS} lines, which a decoder need not show.`,
      );
    if (start < lastEnd)
      source.note('It shows one caption at a time, so each ends when the next starts.');
    lastEnd = end;

    const codes = codesOfRows(rows.slice(0, ROWS), cellOf(cue.placement));
    schedule.add({ start, end, load: burstsOf([COMMAND.popOn, COMMAND.eraseHidden, ...codes]) });
  }
  schedule.finish();

  if (schedule.lateCaptions > 0) {
    source.note(
      `It sends two characters a frame, so ${schedule.lateCaptions} of the captions come up late.`,
    );
  }
  for (const note of typesetter.notes()) source.note(note);
  return ['Scenarist_SCC V1.0', ...linesOf(schedule.words), ''].join('\r\n\r\n');
}
