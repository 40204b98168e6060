// A transcript as OpenAI's audio API answers with it.
import { exportTranscript } from '../formats/export.ts';
import {
  describeSegment,
  logProbability,
  secondsOf,
  segmentsOf,
  withLeadingSpace,
} from '../formats/whisper/segments.ts';
import { baseLanguage, languageName, UNKNOWN_LANGUAGE } from '../languages.ts';
import type { Mode } from '../records/transcription.ts';
import type { Transcript } from '../transcript/model.ts';
import { joinWords } from '../transcript/text.ts';
import type { Presentation } from './request.ts';

export interface Answer {
  contentType: string;
  body: string;
}

const LETTERS = 26;
const EDGE_PUNCTUATION = /^[\p{Ps}\p{Pi}"¿¡]+|[\p{Terminal_Punctuation}\p{Pe}\p{Pf}"…]+$/gu;

/** A to Z, and then AA. */
function letterOf(index: number): string {
  const last = String.fromCharCode('A'.charCodeAt(0) + (index % LETTERS));
  return index < LETTERS ? last : letterOf(Math.floor(index / LETTERS) - 1) + last;
}

export function speakerSegments({ words, speakers }: Transcript): object[] {
  const letters = new Map(speakers.map(({ id }, index) => [id, letterOf(index)]));
  return segmentsOf(words).map((run, index) => ({
    type: 'transcript.text.segment',
    id: `seg_${index}`,
    ...secondsOf(run),
    text: joinWords(run),
    speaker: letters.get(run[0].speaker ?? '') ?? letterOf(0),
  }));
}

/** What `json` and a stream's last event have in common. A token is a word here. */
export function textAndLanguage(
  { words, language }: Transcript,
  { include }: Presentation,
): object {
  const logprobs = (): object[] =>
    words.map((word, index) => {
      const token = index === 0 ? word.text : withLeadingSpace([word], words[index - 1]);
      return { token, bytes: [...new TextEncoder().encode(token)], logprob: logProbability(word) };
    });
  return {
    text: joinWords(words),
    languages: language === UNKNOWN_LANGUAGE ? [] : [{ code: baseLanguage(language) }],
    logprobs: include.includes('logprobs') ? logprobs() : undefined,
  };
}

function verbose({ words, language }: Transcript, presentation: Presentation): object {
  const wanted = presentation.timestamp_granularities;
  const timedWords = (): object[] =>
    words.map((word) => ({
      word: word.text.replace(EDGE_PUNCTUATION, '') || word.text,
      ...secondsOf([word]),
    }));
  return {
    language: languageName(baseLanguage(language)).toLowerCase(),
    text: joinWords(words),
    segments: wanted.includes('segment') ? segmentsOf(words).map(describeSegment) : undefined,
    words: wanted.includes('word') ? timedWords() : undefined,
  };
}

export function jsonAnswer(value: object): Answer {
  return { contentType: 'application/json', body: JSON.stringify(value) };
}

function textAnswer(body: string): Answer {
  return { contentType: 'text/plain; charset=utf-8', body };
}

export async function answerWith(
  transcript: Transcript,
  mode: Mode,
  presentation: Presentation,
): Promise<Answer> {
  const format = presentation.response_format;
  const text = joinWords(transcript.words);
  const duration = transcript.durationMs / 1000;
  const task = mode === 'translation' ? 'translate' : 'transcribe';
  const usage = { type: 'duration', seconds: Math.ceil(duration) };
  switch (format) {
    case 'json':
      return jsonAnswer({ ...textAndLanguage(transcript, presentation), usage });
    case 'verbose_json':
      return jsonAnswer({ task, duration, ...verbose(transcript, presentation), usage });
    case 'diarized_json':
      return jsonAnswer({ task, duration, text, segments: speakerSegments(transcript), usage });
    case 'text':
      return textAnswer(`${text}\n`);
    case 'srt':
    case 'vtt':
      return textAnswer(new TextDecoder().decode(await exportTranscript(transcript, format)));
  }
}
