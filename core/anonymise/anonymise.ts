import { locateInWords, replaceEach, type Replacement } from '../edits/find.ts';
import type { TimeSpan, Transcript } from '../transcript/model.ts';
import { numberSpeakers, speakerIds } from '../transcript/speakers.ts';
import { findNames, type Pseudonym, withPseudonyms } from './pseudonyms.ts';

/** A recogniser's times are seldom further off than this. */
const MARGIN_MS = 200;

function namesIn({ words }: Transcript, list: readonly Pseudonym[]): Replacement[] {
  return locateInWords(words, (text) => findNames(text, list));
}

/**
 * A transcript for somebody who must not learn these names. It is built up field by field, so that
 * one which is added to the model later is left out until it has been thought about.
 */
export function anonymise(original: Transcript, list: readonly Pseudonym[]): Transcript {
  const { version, language, durationMs, frames, words, speakers, tracks } = replaceEach(
    original,
    namesIn(original, list),
  );
  const hide = (text: string): string => withPseudonyms(text, list);
  const ids = speakerIds(words);
  return {
    version,
    language,
    durationMs,
    frames,
    words: numberSpeakers(words),
    speakers: speakers.flatMap(({ id, name }) => {
      const numbered = ids.get(id);
      return numbered ? { id: numbered, name: hide(name) } : [];
    }),
    tracks: tracks.map(({ id, name, preset, voices, look, cues }) => ({
      id: hide(id),
      name: hide(name),
      preset: { ...preset, label: preset.label && hide(preset.label) },
      voices,
      look: look && { ...look, name: hide(look.name) },
      cues,
    })),
    notices: [],
    review: [],
  };
}

/** Where a transcript says that one of the names is spoken. */
export function spansToSilence(transcript: Transcript, list: readonly Pseudonym[]): TimeSpan[] {
  return namesIn(transcript, list)
    .flatMap(({ from, to }) => transcript.words.slice(from, to))
    .map(({ startMs, endMs }) => ({
      startMs: Math.max(0, startMs - MARGIN_MS),
      endMs: endMs + MARGIN_MS,
    }));
}
