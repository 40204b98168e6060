import type { Glance } from '../records/transcription.ts';
import type { Transcript } from './model.ts';
import { shownSpeakers } from './speakers.ts';
import { joinWords, shortened } from './text.ts';

const OPENING = { words: 30, characters: 160 };
const SPEAKERS = { count: 6, characters: 80 };

export function glanceAt(transcript: Pick<Transcript, 'words' | 'speakers'>): Glance {
  return {
    opening: shortened(joinWords(transcript.words.slice(0, OPENING.words)), OPENING.characters),
    speakers: shownSpeakers(transcript)
      .slice(0, SPEAKERS.count)
      .map(({ name }) => shortened(name, SPEAKERS.characters)),
  };
}
