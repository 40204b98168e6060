import { layOutCues } from '../../captions/layout.ts';
import { presetFor } from '../../captions/presets.ts';
import { cueLines, DIALOGUE_DASH } from '../../captions/render-cues.ts';
import { traitsOf } from '../../captions/structure.ts';
import { requireConsistent } from '../../edits/consistency.ts';
import { EditRefused } from '../../edits/refusal.ts';
import { isLanguageTag, UNKNOWN_LANGUAGE } from '../../languages.ts';
import { createTranscript, mainTrack } from '../../transcript/create-transcript.ts';
import {
  TRANSCRIPT_VERSION,
  type Cue,
  type Notice,
  type Transcript,
  type Word,
} from '../../transcript/model.ts';
import { repairWordTimes } from '../../transcript/word-times.ts';
import { TRANSCRIPT_JSON_VERSION, TranscriptJson } from '../transcript-json.ts';
import { UnreadableFile, parseOrRefuse } from '../unreadable-file.ts';
import { readTranscribeOutput } from './transcribe-output.ts';

/** Transcribe's output doesn't say how long the media is, and the last cue needs time to be read. */
const ASSUMED_TAIL_MS = 1000;

const CUES_REMADE: Notice = {
  code: 'cues-remade',
  message: "The cues didn't say what the words do, so they were laid out again from the words.",
};

/** Reads our own JSON export or Amazon Transcribe's output. */
export function transcriptFromJson(text: string): Transcript {
  const json = parseJson(text);
  if (typeof json === 'object' && json !== null) {
    if ('results' in json) return fromTranscribeOutput(json);
    if ('version' in json && 'words' in json) return soundOrRefused(fromExport(json));
  }
  throw new UnreadableFile("This JSON is neither Cuewright's nor Amazon Transcribe's.");
}

/** Anyone may have edited the file, so its parts needn't agree. */
function soundOrRefused(transcript: Transcript): Transcript {
  try {
    requireConsistent(transcript);
    return transcript;
  } catch (error) {
    throw error instanceof EditRefused ? new UnreadableFile(error.message) : error;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const position = /at position (\d+)/.exec(String(cause))?.[1];
    const where = position && ` See line ${text.slice(0, Number(position)).split('\n').length}.`;
    throw new UnreadableFile(`This JSON is damaged or cut short.${where ?? ''}`, { cause });
  }
}

function fromTranscribeOutput(json: object): Transcript {
  const recognition = readTranscribeOutput(json);
  const lastMs = recognition.words.reduce(
    (ms, word) => Math.max(ms, word.endMs + ASSUMED_TAIL_MS),
    0,
  );
  return createTranscript(recognition, { durationMs: lastMs });
}

function fromExport(json: { version: unknown }): Transcript {
  if (typeof json.version === 'number' && json.version > TRANSCRIPT_JSON_VERSION) {
    throw new UnreadableFile('This JSON is from a newer version of Cuewright.');
  }
  const { cues, ...file } = parseOrRefuse(TranscriptJson, json, "Cuewright's JSON");
  const language = isLanguageTag(file.language) ? file.language : UNKNOWN_LANGUAGE;
  const durationMs = [...file.words, ...cues].reduce(
    (latest, { endMs }) => Math.max(latest, endMs),
    Math.max(file.durationMs, file.words.length),
  );
  const words = repairWordTimes(file.words, durationMs).map((word, id) => ({ id, ...word }));

  const own = findCues(words, cues);
  const laidOut =
    own ?? layOutCues({ ...file, words, language, durationMs }, presetFor('default', language));
  return {
    ...file,
    version: TRANSCRIPT_VERSION,
    language,
    durationMs,
    words,
    tracks: [mainTrack(language, laidOut)],
    notices: own || cues.length === 0 ? file.notices : [...file.notices, CUES_REMADE],
  };
}

/** Finds each cue's words. Undefined unless the cues are sound and spell out exactly the words. */
function findCues(words: readonly Word[], cues: TranscriptJson['cues']): Cue[] | undefined {
  const withoutSpaces = (text: string): string => text.replace(/\s+/g, '');
  const found: Cue[] = [];
  let next = 0;

  for (const { startMs, endMs, text, ...traits } of cues) {
    const openers: number[] = [];
    for (const line of text.split('\n').map(withoutSpaces).filter(Boolean)) {
      openers.push(next);
      const hasAddedDash =
        line.startsWith(DIALOGUE_DASH) && !words[next]?.text.startsWith(DIALOGUE_DASH);
      let spelt = hasAddedDash ? DIALOGUE_DASH : '';
      while (spelt.length < line.length && next < words.length) {
        spelt += withoutSpaces(words[next++]?.text ?? '');
      }
      if (spelt !== line) return undefined;
    }
    const [firstWord, ...breaks] = openers;
    if (firstWord === undefined || firstWord === next || endMs <= startMs) return undefined;
    const cue = { startMs, endMs, firstWord, lastWord: next - 1, breaks, ...traitsOf(traits) };
    const wouldGainDashes =
      withoutSpaces(cueLines(words.slice(firstWord, next), cue).join('')) !== withoutSpaces(text);
    found.push(wouldGainDashes ? { ...cue, undashed: true } : cue);
  }
  return next === words.length ? found : undefined;
}
