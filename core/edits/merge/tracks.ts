import type { CaptionPreset, CaptionTrack, Transcript } from '../../transcript/model.ts';
import { isSame } from '../edits-between.ts';
import { unusedId } from '../names.ts';
import { mergeCues } from './cues.ts';
import { layoutsOf } from './layout.ts';
import { eachVersion, leadingSide, mergeValue } from './sides.ts';
import type { Settle, Versions } from './sides.ts';
import type { MergedWords } from './words.ts';

function find({ tracks }: Transcript, id: string): CaptionTrack | undefined {
  return tracks.find((track) => track.id === id);
}

/** Both sides give a new track the id that comes next. Mine gets another, if it has another name. */
export function withOwnTracks({ base, mine, theirs }: Versions<Transcript>): Transcript {
  const all = [...mine.tracks, ...theirs.tracks];
  const tracks = mine.tracks.map((track) => {
    const namesake = find(base, track.id) ? undefined : find(theirs, track.id);
    if (!namesake || namesake.name === track.name) return track;
    const own = { ...track, id: unusedId('track', all) };
    all.push(own);
    return own;
  });
  return { ...mine, tracks };
}

function showPreset({ maxLines, maxLineLength, maxCharactersPerSecond }: CaptionPreset): string {
  return `${maxLines} × ${maxLineLength} characters, ${maxCharactersPerSecond} a second`;
}

/** A track that one side has deleted goes, unless the other has worked on it and that is chosen. */
function isKept(own: Versions<CaptionTrack | undefined>, settle: Settle): boolean {
  const { base, mine, theirs } = own;
  if (!base || (mine && theirs)) return true;
  if (isSame(mine ?? theirs, base)) return false;
  const show = (track: CaptionTrack | undefined): string => (track ? 'Changed' : 'Deleted');
  const asked = { key: `track ${base.id}`, subject: `The track ${base.name}`, show };
  return mergeValue(own, settle, asked) !== undefined;
}

export function mergeTracks(
  versions: Versions<Transcript>,
  merged: MergedWords,
  settle: Settle,
): CaptionTrack[] {
  const orders = eachVersion((version) => versions[version].tracks.map(({ id }) => id));
  const first = leadingSide(orders) ?? 'mine';
  const ids = new Set([...orders[first], ...orders.mine, ...orders.theirs]);
  // Cues move with their words, so one answer has to serve for both.
  const settleCues: Settle = (clash) => merged.timedBy ?? settle(clash);

  return [...ids].flatMap((id) => {
    const own = eachVersion((version) => find(versions[version], id));
    const any = own.base ?? own.theirs ?? own.mine;
    if (!any || !isKept(own, settle)) return [];

    const name = mergeValue(
      eachVersion((version) => (own[version] ?? any).name),
      settle,
      { key: `track name ${id}`, subject: 'Track’s name', show: String },
    );
    const preset = mergeValue(
      eachVersion((version) => (own[version] ?? any).preset),
      settle,
      { key: `preset ${id}`, subject: `Preset of ${name}`, show: showPreset },
    );
    const look = mergeValue(
      eachVersion((version) => (own[version] ?? any).look),
      settle,
      { key: `look ${id}`, subject: `Look of ${name}`, show: (each) => each?.name ?? 'None' },
    );
    const cues = eachVersion((version) => own[version]?.cues ?? []);
    const layouts = layoutsOf(versions, cues, merged);
    const eachVoices = eachVersion((version) => (own[version] ?? any).voices);
    const voices = eachVoices[leadingSide(eachVoices) ?? 'mine'];
    return {
      id,
      name,
      preset,
      ...(voices && { voices }),
      ...(look && { look }),
      cues: mergeCues(layouts, merged.words, settleCues, { id, name }),
    };
  });
}
