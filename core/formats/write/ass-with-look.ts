// The one document behind the preview, the rendered video and the ASS export of a track with a look.
import { cellOf, keypadOf } from '../../captions/placement.ts';
import { cueLines } from '../../captions/render-cues.ts';
import { overlappingOnPurpose } from '../../captions/structure.ts';
import { fitToPicture } from '../../looks/fit-to-picture.ts';
import { type FontFile, LOOK_FAMILIES } from '../../looks/font-files.ts';
import { type Face, faceOf } from '../../looks/fonts.ts';
import { keptClear, type Size, withShorterSide } from '../../looks/frame.ts';
import type { Look } from '../../looks/look.ts';
import { isBold, type SetRun, spokenLines, typeset, widthOf } from '../../looks/typeset.ts';
import type { CaptionTrack, Cue, Transcript, Word } from '../../transcript/model.ts';
import { wordsOf } from '../../transcript/positions.ts';
import { PLAIN, textOf } from '../../transcript/styles.ts';
import { leadRightToLeft, runsRightToLeft } from '../invisible-marks.ts';
import { linesAlongside } from './alongside.ts';
import { assScript, blueFirst, dialogue, escapeText, placeOverride } from './ass-markup.ts';

/**
 * ASS rounds times to 10 ms, which could put a cue's edge just after the frame that it is on. So
 * whoever draws a frame asks for the captions of this much later.
 */
export const DRAW_AHEAD_MS = 6;

/** The shorter side of the picture, in the script's own pixels. */
const SCRIPT_SIDE = 1080;
/** For a cue that is placed at another edge than the look's. */
const PLACED_MARGIN = 7;
const SHADOW_BLUR_EMS = 0.12;

export interface LookedCaptions {
  transcript: Transcript;
  track: CaptionTrack;
  look: Look;
  /** Only its shape matters. */
  picture: Size;
  /** Whether each event names its speakers, which is never drawn. */
  speakers?: boolean;
  alongside?: Transcript;
}

export interface AssDocument {
  text: string;
  /** Those that it needs. */
  fonts: FontFile[];
}

const pixels = (length: number): number => Number(length.toFixed(1));
const flag = (isOn: boolean | undefined): number => (isOn ? 1 : 0);

function withOpacity(colour: string, percent = 100): string {
  const transparency = Math.round((255 * (100 - percent)) / 100);
  return `&H${transparency.toString(16).padStart(2, '0').toUpperCase()}${blueFirst(colour)}`;
}

/** Border style 4 is one box behind the whole cue, padded by the shadow's depth. */
function edgeOf(
  { edge, edgeColour, edgeStrength }: Look,
  em: number,
): Record<'colours' | 'border' | 'codes', string> {
  const [solid, faded] = [withOpacity(edgeColour), withOpacity(edgeColour, edgeStrength)];
  switch (edge) {
    case 'outline':
      return {
        colours: `${solid},${withOpacity(edgeColour, 45)}`,
        border: `1,${pixels((0.16 * em * edgeStrength) / 100)},${pixels(0.03 * em)}`,
        codes: '',
      };
    case 'shadow':
      return {
        colours: `${faded},${faded}`,
        border: `1,${pixels(0.05 * em)},${pixels(0.04 * em)}`,
        codes: `{\\blur${pixels(SHADOW_BLUR_EMS * em)}}`,
      };
    case 'box':
      return {
        colours: `${solid},${faded}`,
        border: `4,0,${pixels(0.14 * em)}`,
        codes: `{\\xshad${pixels(0.36 * em)}}`,
      };
  }
}

function marginOf({ row, margin }: Pick<Look, 'row' | 'margin'>, size: Size): number {
  const covered = keptClear(size)[row === 'top' ? 'top' : 'bottom'] * size.height;
  return Math.round(covered + (margin * SCRIPT_SIDE) / 100);
}

function styleOf(look: Look, face: Face, size: Size, em: number): string {
  const { colours, border } = edgeOf(look, em);
  const side = Math.round(keptClear(size).side * size.width);
  return [
    `${face.name},${pixels(em * face.height)}`,
    `${withOpacity(look.colour)},${withOpacity(look.colour)},${colours}`,
    `${look.bold ? -1 : 0},0,0,0,100,100,0,0,${border}`,
    keypadOf({ row: look.row, side: 'centre' }),
    `${side},${side},${marginOf(look, size)}`,
    // With this encoding, libass orders a whole line from right to left, and not each run alone.
    -1,
  ].join();
}

/** A colour, and when the highlight takes its place, counted from the start of the event. */
function colourCodes({ style, spoken }: SetRun, look: Look, eventMs: number): string {
  const own = `\\c&H${blueFirst(style.colour ?? look.colour)}&`;
  if (!spoken || !look.highlight) return own;
  const lit = `\\c&H${blueFirst(look.highlight)}&`;
  const from = (ms: number, colour: string): string =>
    ms - eventMs <= DRAW_AHEAD_MS ? colour : `\\t(${ms - eventMs},${ms - eventMs},${colour})`;
  return own + from(spoken.startMs, lit) + from(spoken.endMs, own);
}

function codesOf(run: SetRun, look: Look, em: number, eventMs: number): string[] {
  const { face, style } = run;
  return [
    `\\fn${face.name}`,
    `\\fs${pixels(em * face.height)}`,
    `\\b${flag(isBold(style, look))}`,
    `\\i${flag(style.italic)}`,
    `\\u${flag(style.underline)}`,
    colourCodes(run, look, eventMs),
  ];
}

function namesOf(words: readonly Word[], { speakers }: Transcript): string {
  const speaking = speakers.filter(({ id }) => words.some(({ speaker }) => speaker === id));
  return speaking.map(({ name }) => name).join(' / ');
}

export function assWithLook(captions: LookedCaptions): AssDocument {
  const { transcript, track, look, alongside } = captions;
  const { language } = transcript;
  const size = withShorterSide(captions.picture, SCRIPT_SIDE);
  const em = (look.size * SCRIPT_SIDE) / 100;
  const room = (size.width * (1 - 2 * keptClear(size).side)) / em;
  const face = faceOf(LOOK_FAMILIES[look.font], { bold: look.bold, italic: false });
  const fonts = new Set([face.file]);

  // A cue's direction is that of all its text, however that is then divided.
  const rightToLeft = new Set<Cue>();
  const cues = track.cues.flatMap((cue) => {
    const parts = fitToPicture(cue, { ...captions, room });
    const lines = cueLines(wordsOf(transcript.words, cue), cue);
    if (lines.some((line) => runsRightToLeft(line, language))) {
      for (const part of parts) rightToLeft.add(part);
    }
    return parts;
  });
  const secondLanguage = alongside && linesAlongside(cues, alongside);
  // libass stacks the cues of one place only while nothing in them changes.
  const stacked = sharingAPlace(cues);

  function eventOf(cue: Cue, index: number): string {
    const words = wordsOf(transcript.words, cue);
    const own = stacked.has(cue) ? { ...look, highlight: null } : look;
    const lines = [...spokenLines(words, cue), ...(secondLanguage?.[index] ?? [])]
      .filter((line) => textOf(line).trim() !== '')
      .map((line) => typeset(line, look, language));
    const fittedEm = em * Math.min(1, room / Math.max(...lines.map(widthOf)));
    const eventMs = Math.round(cue.startMs / 10) * 10;

    let current = codesOf({ text: '', style: PLAIN, face }, look, em, eventMs);
    const write = (run: SetRun): string => {
      const [before, wanted] = [current, codesOf(run, own, fittedEm, eventMs)];
      const changes = wanted.filter((code, at) => code !== before[at]).join('');
      current = wanted;
      fonts.add(run.face.file);
      return (changes && `{${changes}}`) + escapeText(run.text);
    };
    const written = lines.map((line) => {
      const text = line.map(write).join('');
      return rightToLeft.has(cue) ? leadRightToLeft(text, textOf(line)) : text;
    });
    const text = placeOverride(cue.placement, size) + edgeOf(look, em).codes + written.join('\\N');
    const name = captions.speakers ? namesOf(words, transcript) : '';
    const { row = look.row } = cue.placement ?? {};
    const margin = row === look.row ? 0 : marginOf({ row, margin: PLACED_MARGIN }, size);
    return lines.length > 0 ? dialogue({ ...cue, layer: 0, name, margin, text }) : '';
  }

  const text = assScript({
    size,
    info: 'YCbCr Matrix: None\nKerning: yes\n',
    style: styleOf(look, face, size, em),
    events: cues.map(eventOf),
  });
  return { text, fonts: [...fonts] };
}

function sharingAPlace(cues: readonly Cue[]): Set<Cue> {
  const placeOf = ({ placement }: Cue): number => keypadOf(cellOf(placement));
  const places = [...new Set(cues.map(placeOf))];
  return new Set(
    places.flatMap((place) => [
      ...overlappingOnPurpose(cues.filter((cue) => placeOf(cue) === place)),
    ]),
  );
}
