import type { TextStyle } from '../../transcript/model.ts';
import { changedStyle, PLAIN } from '../../transcript/styles.ts';

export const STYLE_OF_TAG = new Map<string, TextStyle>([
  ['i', { italic: true }],
  ['b', { bold: true }],
  ['u', { underline: true }],
]);

/** Deeper than this, a tag changes nothing. */
const MOST_OPEN = 32;

/** The style inside tags such as `<i>`, which files close in any order or not at all. */
export class OpenTags {
  style = PLAIN;
  #open: { name: string; change: TextStyle }[] = [];

  open(name: string, change: TextStyle): void {
    if (this.#open.length < MOST_OPEN) this.#become([...this.#open, { name, change }]);
  }

  close(name: string): void {
    const last = this.#open.findLast((tag) => tag.name === name);
    this.#become(this.#open.filter((tag) => tag !== last));
  }

  #become(open: { name: string; change: TextStyle }[]): void {
    this.#open = open;
    this.style = open.reduce((style, { change }) => changedStyle(style, change), PLAIN);
  }
}
