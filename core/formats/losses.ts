// What each format of subtitles can't hold of a transcript, in words for whoever exports it.
import { isPlaced } from '../captions/placement.ts';
import type { CaptionTrack, Transcript } from '../transcript/model.ts';
import { isStyled, runsOfWord, STYLE_PARTS, type StylePart } from '../transcript/styles.ts';
import type { ExportFormat } from './catalogue.ts';

type Feature = StylePart | 'placement' | 'points' | 'colourInWord' | 'styleInWord';

const NAMES: Record<Feature, string> = {
  italic: 'italics',
  bold: 'bold',
  underline: 'underlines',
  colour: 'colours',
  placement: 'placement',
  points: 'exact positions',
  colourInWord: 'a change of colour inside a word',
  styleInWord: 'a change of style inside a word',
};

const LACKS: Partial<Record<ExportFormat, Feature[]>> = {
  srt: ['points'],
  sbv: [...STYLE_PARTS, 'placement'],
  stl: ['bold', 'points', 'colourInWord'],
  scc: ['bold', 'points', 'styleInWord'],
};

function featuresOf({ words }: Transcript, { cues }: CaptionTrack): Set<Feature> {
  const features = new Set<Feature>();
  for (const runs of words.filter(isStyled).map(runsOfWord)) {
    for (const part of STYLE_PARTS) if (runs.some(({ style }) => style[part])) features.add(part);
    if (runs.length > 1) features.add('styleInWord');
    if (new Set(runs.map(({ style }) => style.colour)).size > 1) features.add('colourInWord');
  }
  if (cues.some(isPlaced)) features.add('placement');
  if (cues.some(({ placement }) => (placement?.x ?? placement?.y) !== undefined))
    features.add('points');
  return features;
}

export function stylingLostIn(
  format: ExportFormat,
  transcript: Transcript,
  track: CaptionTrack,
): string | undefined {
  const lacks = LACKS[format];
  if (!lacks) return undefined;
  const used = featuresOf(transcript, track);
  const lost = lacks.filter((feature) => used.has(feature)).map((feature) => NAMES[feature]);
  if (lost.length === 0) return undefined;
  return `It can't hold ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(lost)}.`;
}
