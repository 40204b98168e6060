// https://www.w3.org/TR/ttml2/#styling
import { tidyPlacement, USUAL_X, USUAL_Y } from '../../../captions/placement.ts';
import type { Placement, TextStyle } from '../../../transcript/model.ts';
import { changedStyle, PLAIN } from '../../../transcript/styles.ts';
import { readColour } from '../../colours.ts';
import { childElements, descendants, type Element } from '../xml.ts';

export type Properties = Element['attributes'];

const KEPT = [
  'fontStyle',
  'fontWeight',
  'textDecoration',
  'color',
  'textAlign',
  'displayAlign',
  'origin',
  'extent',
  'position',
  'ruby',
  'display',
];

const SIDES = new Map<string | undefined, Placement['side']>([
  ['left', 'left'],
  ['right', 'right'],
]);

const ROWS = new Map<string | undefined, Placement['row']>([
  ['before', 'top'],
  ['center', 'middle'],
  ['after', 'bottom'],
]);

export function textStyleOf({
  fontStyle,
  fontWeight,
  textDecoration,
  color,
}: Properties): TextStyle {
  return changedStyle(PLAIN, {
    italic: fontStyle === 'italic' || fontStyle === 'oblique' || undefined,
    bold: fontWeight === 'bold' || undefined,
    underline: /\bunderline\b/.test(textDecoration ?? '') || undefined,
    colour: color && readColour(color),
  });
}

/** A document's named styles and regions. */
export class Styling {
  readonly #named = new Map<string | undefined, Element>();
  readonly #resolved = new Map<Element, Properties>();
  /** How many of each unit of length there are across the picture, and down it. */
  readonly #units: Partial<Record<string, number[]>>;

  constructor(root: Element) {
    for (const head of childElements(root, 'head')) {
      for (const each of [...descendants(head, 'style'), ...descendants(head, 'region')]) {
        this.#named.set(`${each.name} ${each.attributes.id}`, each);
      }
    }
    const { extent = '1920px 1080px', cellResolution = '32 15' } = root.attributes;
    const pair = (text: string): number[] => text.trim().split(/\s+/).map(parseFloat);
    this.#units = {
      '%': [100, 100],
      rw: [100, 100],
      rh: [100, 100],
      px: pair(extent),
      c: pair(cellResolution),
    };
  }

  /** What an element has from the styles that it names or holds, and from its own attributes. */
  of(element: Element | undefined): Properties {
    if (!element) return {};
    const known = this.#resolved.get(element);
    if (known) return known;

    // Noted first, in case a style names itself.
    const properties: Properties = {};
    this.#resolved.set(element, properties);
    const named = element.attributes.style
      ?.split(/\s+/)
      .map((id) => this.#named.get(`style ${id}`));
    for (const style of [...(named ?? []), ...childElements(element, 'style')]) {
      Object.assign(properties, this.of(style));
    }
    for (const name of KEPT)
      if (name in element.attributes) properties[name] = element.attributes[name];
    return properties;
  }

  ofRegion(id: string | undefined): Properties {
    return this.of(this.#named.get(`region ${id}`));
  }

  /** Text with no region of its own is where players put subtitles. */
  placementOf({
    origin,
    extent,
    position,
    displayAlign,
    textAlign,
  }: Properties): Placement | undefined {
    const side = SIDES.get(textAlign) ?? 'centre';
    const [width = 100, height = 100] = this.#percentages(extent);
    const [across = 0, down = 0] = this.#percentages(position);
    const [left, top] = position
      ? [(across * (100 - width)) / 100, (down * (100 - height)) / 100]
      : this.#percentages(origin);
    if (left === undefined || top === undefined) {
      return tidyPlacement({ row: ROWS.get(displayAlign) ?? 'bottom', side });
    }

    const row = ROWS.get(displayAlign) ?? 'top';
    const x = left + width * { left: 0, centre: 0.5, right: 1 }[side];
    const y = top + height * { top: 0, middle: 0.5, bottom: 1 }[row];
    const unusual = (value: number, usual: number): number | undefined =>
      Math.abs(value - usual) < 0.005 ? undefined : value;
    return tidyPlacement({ row, side, x: unusual(x, USUAL_X[side]), y: unusual(y, USUAL_Y[row]) });
  }

  #percentages(lengths = ''): number[] {
    return [...lengths.matchAll(/(-?[\d.]+)(%|px|c|rw|rh)/g)].map(
      ([, count, unit = ''], axis) => (100 * Number(count)) / (this.#units[unit]?.[axis] ?? NaN),
    );
  }
}
