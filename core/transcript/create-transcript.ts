import { layOutCues } from '../captions/layout.ts';
import { presetFor } from '../captions/presets.ts';
import {
  TRANSCRIPT_VERSION,
  type CaptionTrack,
  type Cue,
  type Frames,
  type HeardWord,
  type Notice,
  type Recognition,
  type Speaker,
  type Transcript,
} from './model.ts';
import { findReviewSpots } from './review.ts';
import { splitIntoWords } from './text.ts';
import { repairWordTimes, spreadOver } from './word-times.ts';

export const NO_SPEECH: Notice = { code: 'no-speech', message: 'No speech found' };

/** What the media check found out about the file. */
export interface MediaFacts {
  durationMs: number;
  frames?: Frames;
  notices?: readonly Notice[];
}

/** A transcript's first revision, from what a recogniser heard. */
export function createTranscript(recognition: Recognition, media: MediaFacts): Transcript {
  const { language, speech, models } = recognition;
  const heard = recognition.words.flatMap(separateWords);
  // Every word needs a millisecond of its own.
  const durationMs = Math.max(Math.round(media.durationMs), heard.length);
  const words = repairWordTimes(heard, durationMs).map((word, id) => ({ id, ...word }));

  const notices = [...(media.notices ?? []), ...recognition.notices];
  const saysNoSpeech = notices.some(({ code }) => code === NO_SPEECH.code);
  if (words.length === 0 && !saysNoSpeech) notices.push(NO_SPEECH);

  const { frames } = media;
  const cues = layOutCues({ words, language, durationMs, frames }, presetFor('default', language));
  return {
    version: TRANSCRIPT_VERSION,
    language,
    durationMs,
    speakers: nameSpeakers(words),
    words,
    tracks: [mainTrack(language, cues)],
    notices,
    review: findReviewSpots(words, speech),
    ...(frames && { frames }),
    ...(models && { models }),
  };
}

export function mainTrack(language: string, cues: Cue[]): CaptionTrack {
  return { id: 'main', name: 'Main', preset: presetFor('default', language), cues };
}

/** What a recogniser calls a word may be blank, or a whole phrase that no line could hold. */
function separateWords(heard: HeardWord): HeardWord[] {
  const pieces = splitIntoWords(heard.text);
  if (pieces.length === 1) return [{ ...heard, ...pieces[0] }];

  const { spaceBefore, ...shared } = heard;
  return spreadOver(pieces, heard).map((piece, index) => ({
    ...(index === 0 ? heard : shared),
    ...piece,
  }));
}

function nameSpeakers(words: readonly HeardWord[]): Speaker[] {
  const ids = new Set(words.flatMap((word) => word.speaker ?? []));
  return [...ids].map((id, index) => ({ id, name: `Speaker ${index + 1}` }));
}
