import { escapeUTF8 as escape } from 'entities/escape';
import { BOTTOM, USUAL_X, USUAL_Y } from '../../captions/placement.ts';
import { isRightToLeft } from '../../languages.ts';
import type { Frames, Placement, Speaker } from '../../transcript/model.ts';
import type { StyledRun } from '../../transcript/styles.ts';
import { timecode } from '../timecode.ts';
import { cuesOf, type Source, type WrittenCue } from './source.ts';

const NAMESPACE = 'http://www.w3.org/ns/ttml';
const IMSC_TEXT_PROFILE = 'http://www.w3.org/ns/ttml/profile/imsc1.1/text';

/** In percent. IMSC forbids regions that show together to overlap, so none is more than half high. */
const REGION = { width: 80, height: 40 };
/** How much of a region lies before its anchor. */
const BEFORE_ANCHOR = { left: 0, top: 0, centre: 0.5, middle: 0.5, right: 1, bottom: 1 };
const DISPLAY_ALIGN = { top: 'before', middle: 'center', bottom: 'after' };

/** A region's start and length on one axis: as long as is wanted and the picture allows. */
function reach(anchor: number, before: number, wanted: number): [start: string, length: string] {
  const length = Math.min(
    wanted,
    before > 0 ? anchor / before : wanted,
    before < 1 ? (100 - anchor) / (1 - before) : wanted,
  );
  const percent = (value: number): string => `${Number(value.toFixed(3))}%`;
  return [percent(anchor - before * length), percent(length)];
}

function regionAttributes({ row, side, x = USUAL_X[side], y = USUAL_Y[row] }: Placement): string {
  const [left, width] = reach(x, BEFORE_ANCHOR[side], REGION.width);
  const [top, height] = reach(y, BEFORE_ANCHOR[row], REGION.height);
  return `tts:origin="${left} ${top}" tts:extent="${width} ${height}" tts:displayAlign="${DISPLAY_ALIGN[row]}"`;
}

function span({ text, style }: StyledRun): string {
  const attributes = [
    style.italic && ' tts:fontStyle="italic"',
    style.bold && ' tts:fontWeight="bold"',
    style.underline && ' tts:textDecoration="underline"',
    style.colour && ` tts:color="${style.colour}"`,
  ].filter(Boolean);
  return attributes.length > 0
    ? `<span${attributes.join('')}>${escape(text)}</span>`
    : escape(text);
}

function frameRateAttributes(frames: Frames | undefined): string {
  if (!frames) return '';
  const whole = Math.round(frames.fps);
  const multiplier = whole === frames.fps ? '' : ' ttp:frameRateMultiplier="1000 1001"';
  return ` ttp:frameRate="${whole}"${multiplier}`;
}

function writeDocument(source: Source, rootAttributes: string): string {
  const { language } = source.transcript;
  const writingMode = isRightToLeft(language) ? 'rltb' : 'lrtb';
  const speakers = source.speakers ? source.transcript.speakers : [];
  // A speaker's own id may not be a valid XML name.
  const agentId = (speaker: Speaker): string => `speaker${speakers.indexOf(speaker) + 1}`;
  const regionIds = new Map([[regionAttributes(BOTTOM), 'bottom']]);

  function placeAttributes({
    placement = BOTTOM,
    isRightToLeft: runsBackwards,
  }: WrittenCue): string {
    const region = regionAttributes(placement);
    const id = regionIds.get(region) ?? `${placement.row}${regionIds.size}`;
    regionIds.set(region, id);
    const side = placement.side === 'centre' ? '' : ` tts:textAlign="${placement.side}"`;
    const direction =
      runsBackwards && writingMode === 'lrtb' ? ' tts:direction="rtl" tts:unicodeBidi="embed"' : '';
    return ` region="${id}"${side}${direction}`;
  }

  const paragraphs = Array.from(cuesOf(source), (cue) => {
    const times = `begin="${timecode(cue.startMs)}" end="${timecode(cue.endMs)}"`;
    const agent =
      cue.speakers.length > 0 ? ` ttm:agent="${cue.speakers.map(agentId).join(' ')}"` : '';
    const lines = cue.turns.flatMap((turn) => turn.lines).map((line) => line.map(span).join(''));
    return `      <p ${times}${agent}${placeAttributes(cue)}>${lines.join('<br/>')}</p>\n`;
  });
  const agents = speakers.map(
    (speaker) =>
      `      <ttm:agent xml:id="${agentId(speaker)}" type="person">` +
      `<ttm:name type="full">${escape(speaker.name)}</ttm:name></ttm:agent>\n`,
  );
  const regions = [...regionIds].map(
    ([attributes, id]) =>
      `      <region xml:id="${id}" ${attributes} tts:writingMode="${writingMode}"/>\n`,
  );

  return `<?xml version="1.0" encoding="UTF-8"?>
<tt xmlns="${NAMESPACE}" xmlns:ttm="${NAMESPACE}#metadata" xmlns:tts="${NAMESPACE}#styling"${rootAttributes} xml:lang="${escape(language)}">
  <head>
    <metadata>
${agents.join('')}    </metadata>
    <styling>
      <style xml:id="caption" tts:textAlign="center" tts:fontFamily="proportionalSansSerif" tts:color="white" tts:textOutline="black 5%"/>
    </styling>
    <layout>
${regions.join('')}    </layout>
  </head>
  <body style="caption">
    <div>
${paragraphs.join('')}    </div>
  </body>
</tt>
`;
}

/** https://www.w3.org/TR/ttml1/ */
export function writeTtml(source: Source): string {
  return writeDocument(source, '');
}

/** The text profile of https://www.w3.org/TR/ttml-imsc1.1/ */
export function writeImsc(source: Source): string {
  const parameters = ` xmlns:ttp="${NAMESPACE}#parameter" ttp:contentProfiles="${IMSC_TEXT_PROFILE}" ttp:timeBase="media"`;
  return writeDocument(source, parameters + frameRateAttributes(source.transcript.frames));
}
