import { presetInLanguage } from '../captions/presets.ts';
import { PLACEHOLDER } from '../edits/placeholders.ts';
import type { Cue, Transcript, Word } from '../transcript/model.ts';
import { wordsOf } from '../transcript/positions.ts';
import { passagesOfSource } from './source-changes.ts';

/** A version with its source's text and main track. */
export function copyOf(source: Transcript, language: string): Transcript {
  const { unwritten, models, ...copied } = source;
  return {
    ...copied,
    language,
    tracks: source.tracks
      .slice(0, 1)
      .map((track) => ({ ...track, preset: presetInLanguage(track.preset, language) })),
    notices: [],
    review: [],
    source: passagesOfSource(source),
  };
}

/** A version with other words, in its one track. */
export function withText(copy: Transcript, words: Word[], cues: Cue[]): Transcript {
  const used = new Set(words.map(({ speaker }) => speaker));
  return {
    ...copy,
    speakers: copy.speakers.filter(({ id }) => used.has(id)),
    words,
    tracks: copy.tracks.map((track) => ({ ...track, cues })),
  };
}

/** A version with its source's cues, each waiting to be typed in. */
export function emptyOn(source: Transcript, language: string): Transcript {
  const cues = source.tracks[0]?.cues ?? [];
  const words = cues.map((cue, id): Word => {
    const own = wordsOf(source.words, cue);
    const { startMs = 0, speaker } = own[0] ?? {};
    return {
      id,
      ...PLACEHOLDER,
      startMs,
      endMs: own.at(-1)?.endMs ?? startMs,
      ...(speaker && { speaker }),
    };
  });
  const emptied = cues.map((cue, id) => ({ ...cue, firstWord: id, lastWord: id, breaks: [] }));
  return withText(copyOf(source, language), words, emptied);
}
