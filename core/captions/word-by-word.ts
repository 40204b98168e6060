import type { Cue, Transcript, Word } from '../transcript/model.ts';
import { wordsOf } from '../transcript/positions.ts';

/**
 * For formats that have no highlight of their own: each cue of the main track is repeated for each
 * of its words, which is underlined while it is said. Only fit for writing out as subtitles.
 */
export function underlinedWordByWord(transcript: Transcript): Transcript {
  const words: Word[] = [];
  const [track] = transcript.tracks;
  if (!track) return transcript;

  const cues = track.cues.flatMap((cue) => {
    const own = wordsOf(transcript.words, cue);
    const withinCue = (ms: number): number => Math.min(Math.max(ms, cue.startMs), cue.endMs);
    return own.flatMap((spoken, index): Cue[] => {
      const startMs = index === 0 ? cue.startMs : withinCue(spoken.startMs);
      const endMs = withinCue(own[index + 1]?.startMs ?? cue.endMs);
      if (endMs <= startMs) return [];

      const firstWord = words.length;
      for (const word of own) {
        const style = word === spoken ? { ...word.style, underline: true as const } : word.style;
        words.push({ ...word, id: words.length, style });
      }
      const breaks = own.flatMap(({ id }, at) => (cue.breaks.includes(id) ? firstWord + at : []));
      return [{ ...cue, startMs, endMs, firstWord, lastWord: words.length - 1, breaks }];
    });
  });
  return { ...transcript, words, tracks: [{ ...track, cues }] };
}
