import type { Transcript } from '../transcript/model.ts';
import type { Edit, Splice } from './edit.ts';
import { EditRefused } from './refusal.ts';
import { trackOf, withCues } from './track-access.ts';

const PARTS_AT_ONCE = 10_000;

/** Edits from outside may leave the result unsound, which `requireConsistent` tells. */
export function applyEdits(transcript: Transcript, edits: readonly Edit[]): Transcript {
  return edits.reduce(applyEdit, transcript);
}

function applyEdit(transcript: Transcript, edit: Edit): Transcript {
  switch (edit.type) {
    case 'words':
      return { ...transcript, words: spliced(transcript.words, edit.splices) };
    case 'cues': {
      const { cues } = trackOf(transcript, edit.trackId);
      return withCues(transcript, edit.trackId, spliced(cues, edit.splices));
    }
    case 'tracks': {
      const cuesById = new Map(transcript.tracks.map(({ id, cues }) => [id, cues]));
      const tracks = edit.tracks.map((track) => ({ ...track, cues: cuesById.get(track.id) ?? [] }));
      return { ...transcript, tracks };
    }
    case 'details': {
      const { type, ...details } = edit;
      const { unwritten = [], frames, source, ...rest } = { ...transcript, ...details };
      return {
        ...rest,
        ...(unwritten.length > 0 && { unwritten }),
        ...(frames && { frames }),
        ...(source && { source }),
      };
    }
  }
}

/** Makes all the splices in one pass. They must be in order. */
export function spliced<Item>(items: readonly Item[], splices: readonly Splice<Item>[]): Item[] {
  const parts: (readonly Item[])[] = [];
  let next = 0;
  for (const { at, remove, insert } of splices) {
    if (at < next || at + remove > items.length) {
      throw new EditRefused('The edits do not fit this revision of the transcript.');
    }
    parts.push(items.slice(next, at), insert);
    next = at + remove;
  }
  return joined([...parts, items.slice(next)]);
}

/** `concat` is many times quicker than `flat`, but too many arguments overflow the stack. */
function joined<Item>(parts: readonly (readonly Item[])[]): Item[] {
  let all: Item[] = [];
  for (let from = 0; from < parts.length; from += PARTS_AT_ONCE) {
    all = all.concat(...parts.slice(from, from + PARTS_AT_ONCE));
  }
  return all;
}
