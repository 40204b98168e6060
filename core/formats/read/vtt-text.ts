// https://www.w3.org/TR/webvtt1/#cue-text-parsing-rules
import { decodeHTML } from 'entities/decode';
import type { TextStyle } from '../../transcript/model.ts';
import { BASIC_COLOURS, readColour } from '../colours.ts';
import { OpenTags, STYLE_OF_TAG } from './open-tags.ts';
import { millisecondsOf, type Utterance } from './subtitles.ts';

/** A `<` before a space or a digit that opens no timestamp is text, though it should be escaped. */
const TAG = /(<(?:[a-z/][^<>]*|[\d:.]+)>)/i;
const KNOWN_TAG = /^<(\/?)([biucv]|lang|ruby|rt|font)((?:\.[^\s>]*)?)(?:\s([^]*))?>$/i;
const TIMESTAMP = /^<(?:(\d{1,6}):)?(\d+):(\d+)\.(\d+)>$|^<[\d:.]+>$/;
const CLASS_RULE = /::cue\(c?\.([\w-]+)\)\s*\{([^{}]*)\}/g;

export type ClassStyles = ReadonlyMap<string, TextStyle>;

/** The classes that every player knows, and those that the file's style sheets give. */
export function readClassStyles(file: string): ClassStyles {
  const styles = new Map<string, TextStyle>(
    Object.entries(BASIC_COLOURS).map(([name, hex]) => [name, { colour: readColour(hex) }]),
  );
  for (const [, name = '', rules = ''] of file.matchAll(CLASS_RULE)) {
    const colour = /(?<![\w-])color\s*:([^;!]+)/.exec(rules)?.[1];
    styles.set(name, {
      ...(colour && { colour: readColour(colour) }),
      ...(/font-style\s*:\s*(?:italic|oblique)/.test(rules) && { italic: true }),
      ...(/font-weight\s*:\s*(?:bold|[6-9]00)/.test(rules) && { bold: true }),
      ...(/text-decoration\s*:\s*underline/.test(rules) && { underline: true }),
    });
  }
  return styles;
}

/** What only looks like a tag, as `<laughs>` does, stays text. */
export function readVttText(
  markup: string,
  classStyles: ClassStyles,
  offsetMs: number,
): { utterances: Utterance[]; hasOtherStyling: boolean } {
  const tags = new OpenTags();
  const utterances: Utterance[] = [];
  let voice: string | undefined;
  let startMs: number | undefined;

  function changeOf(name: string, classes: string, annotation: string): TextStyle {
    const font = name === 'font' ? /color=["']?(#?\w+)/i.exec(annotation)?.[1] : undefined;
    return classes
      .split('.')
      .reduce<TextStyle>((style, each) => ({ ...style, ...classStyles.get(each) }), {
        ...STYLE_OF_TAG.get(name),
        ...(font && { colour: readColour(font) }),
      });
  }

  const withoutRubyText = markup.replace(/<rt\b[^<>]*>[^<]*/g, '');
  for (const piece of withoutRubyText.split(TAG)) {
    const timestamp = TIMESTAMP.exec(piece);
    const [, closes, written, classes = '', annotation = ''] = KNOWN_TAG.exec(piece) ?? [];
    const name = written?.toLowerCase();
    if (timestamp) {
      if (timestamp[2] !== undefined) startMs = offsetMs + millisecondsOf(timestamp.slice(1));
    } else if (name !== undefined) {
      if (name === 'v') voice = decodeHTML(annotation).trim().replace(/\s+/g, ' ') || undefined;
      if (closes) tags.close(name);
      else tags.open(name, changeOf(name, classes, annotation));
    } else if (piece !== '') {
      utterances.push({ text: decodeHTML(piece), voice, style: tags.style, startMs });
      if (piece.trim() !== '') startMs = undefined;
    }
  }
  return { utterances, hasOtherStyling: withoutRubyText !== markup };
}
