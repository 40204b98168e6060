import { tidyPlacement } from '../../../captions/placement.ts';
import type { Placement, TextStyle } from '../../../transcript/model.ts';
import { COLUMNS, ROWS } from '../../scc/codes.ts';
import type { SubtitleCue, Utterance } from '../subtitles.ts';

/** A row may run on this far past its last column, as careless files make it. */
const LAST_CELL = 8 * COLUMNS;

/** A decoder's memory. */
export class Screen {
  #rows: (Utterance | undefined)[][] = Screen.#blank();

  static #blank(): Utterance[][] {
    return Array.from({ length: ROWS }, () => []);
  }

  put(row: number, column: number, text: string, style: TextStyle): void {
    const cells = this.#rows[row];
    if (cells) cells[Math.min(column, LAST_CELL)] = { text, style };
  }

  eraseRowFrom(row: number, column: number): void {
    this.#rows[row]?.splice(column);
  }

  erase(): void {
    this.#rows = Screen.#blank();
  }

  /** Gives nothing if it is blank. */
  content(): Pick<SubtitleCue, 'utterances' | 'placement'> | undefined {
    const hasInk = (cell: Utterance | undefined): boolean =>
      cell !== undefined && cell.text !== ' ';
    const written = this.#rows.flatMap((cells, row) =>
      cells.some(hasInk)
        ? { row, cells, from: cells.findIndex(hasInk), to: cells.findLastIndex(hasInk) + 1 }
        : [],
    );
    const [first, last] = [written[0], written.at(-1)];
    if (!first || !last) return undefined;

    const utterances = written.flatMap(({ cells, from, to }) => [
      ...Array.from(cells.slice(from, to), (cell) => cell ?? { text: ' ' }),
      { text: '\n' },
    ]);
    const left = Math.min(...written.map(({ from }) => from));
    const right = COLUMNS - Math.max(...written.map(({ to }) => to));
    return {
      utterances,
      placement: tidyPlacement({ row: rowOf(first.row, last.row), side: sideOf(left, right) }),
    };
  }
}

function rowOf(first: number, last: number): Placement['row'] {
  if (last >= ROWS - 4) return 'bottom';
  return first < 4 ? 'top' : 'middle';
}

/** Text is at a side only if it touches that edge and leaves room at the other. */
function sideOf(left: number, right: number): Placement['side'] {
  if (left === 0 && right > 2) return 'left';
  return right === 0 && left > 2 ? 'right' : 'centre';
}
