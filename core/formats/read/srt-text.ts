import { decodeHTMLStrict } from 'entities/decode';
import { BOTTOM, tidyPlacement } from '../../captions/placement.ts';
import { changedStyle } from '../../transcript/styles.ts';
import { readColour } from '../colours.ts';
import { Overrides } from './ass-overrides.ts';
import { OpenTags, STYLE_OF_TAG } from './open-tags.ts';
import type { SubtitleCue, Utterance } from './subtitles.ts';

/** Only these are tags. Anything else in angle brackets, such as `<laughs>`, is text. */
const STYLING = /(<\/?[bius]\s*>|<\/?(?:font|span)\b[^<>]*>|\{(?:\\|[a-z]:)[^{}]*\}|\{\/?[biu]\})/i;
const TAG = /^[<{](\/?)([a-z]+)(?!:)/i;
const COLOUR = /(?<!-)\bcolou?r\s*[=:]\s*["']?\s*(#?\w+(?:\([^)]*\))?)/i;

type Content = Pick<SubtitleCue, 'utterances' | 'placement'> & { hasOtherStyling: boolean };

/** The text of one SRT cue, with its tags and the codes that it borrows from ASS. */
export function readSrtText(markup: string): Content {
  const tags = new OpenTags();
  const overrides = new Overrides();
  const utterances: Utterance[] = [];
  const unkeptTags: string[] = [];

  function readTag(tag: string): void {
    const [, closes, written = ''] = TAG.exec(tag) ?? [];
    const name = written.toLowerCase();
    const colour = COLOUR.exec(tag)?.[1];
    const change = colour === undefined ? STYLE_OF_TAG.get(name) : { colour: readColour(colour) };
    if (closes) tags.close(name);
    else tags.open(name, change ?? {});
    if (!closes && (!change || /\b(?:face|size)\b/i.test(tag))) unkeptTags.push(tag);
  }

  for (const [index, piece] of markup.split(STYLING).entries()) {
    if (index % 2 === 0) {
      const text = decodeHTMLStrict(piece.replaceAll('\\h', '\u00a0'));
      utterances.push({ text, style: changedStyle(overrides.style, tags.style) });
    } else if (piece.startsWith('{\\')) overrides.read(piece.slice(1, -1));
    else readTag(piece);
  }
  return {
    utterances,
    placement: tidyPlacement(overrides.cell ?? BOTTOM),
    // An SRT file has no size of picture for a point to be in.
    hasOtherStyling: unkeptTags.length > 0 || overrides.hasOthers || overrides.point !== undefined,
  };
}
