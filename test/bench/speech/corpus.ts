/** Reads the speech corpus: folders of NAME.flac, each with NAME.txt and perhaps times and turns. */
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { HeardWord } from '#core/transcript/model.ts';
import { joined, lengthMs } from '#test/support/media-sounds.ts';
import { soundOf } from '#test/support/speech-sounds.ts';
import { type TimedWord, type Turn, wordErrors } from './score.ts';

export const LONG_READING = 'en/long-ljspeech-printing.flac';
export const SALES_CALL = 'calls/gecko-sales-call.opus';

export const nameOf = (recording: string) => basename(recording).replace(/\.\w+$/, '');
const beside = (recording: string, ending: string) =>
  readFileSync(recording.replace(/\.\w+$/, ending), 'utf8');

export function recordingsIn(corpus: string, folder: string, prefix = '') {
  return readdirSync(join(corpus, folder))
    .filter((file) => file.startsWith(prefix) && file.endsWith('.flac'))
    .sort()
    .map((file) => join(corpus, folder, file));
}

export const textOf = (recording: string) => beside(recording, '.txt');
export const languageOf = (recording: string) =>
  /^([a-z]{2})-/.exec(nameOf(recording))?.[1] ?? 'en';
export const timesOf = (recording: string): TimedWord[] =>
  JSON.parse(beside(recording, '.words.json'));

export const errorsIn = (recordings: string[], results: { words: HeardWord[] }[]) =>
  recordings.map((file, index) => wordErrors(textOf(file), results[index].words, languageOf(file)));

export function turnsOf(recording: string): Turn[] {
  return beside(recording, '.rttm')
    .trim()
    .split('\n')
    .map((line) => {
      const [, , , start, length, , , speaker] = line.split(/\s+/);
      const startMs = Number(start) * 1000;
      return { speaker, startMs, endMs: startMs + Number(length) * 1000 };
    });
}

/** The clips of each of LibriSpeech's readers. */
export function readers(corpus: string) {
  const clips = recordingsIn(corpus, 'en', 'libri-other-');
  const readerOf = (clip: string) => nameOf(clip).split('-')[2];
  return [...new Set(clips.map(readerOf))].map((id) =>
    clips.filter((clip) => readerOf(clip) === id),
  );
}

/** The readers take turns, a clip each, with no pause added. */
export async function spliceConversation(cast: string[][], rounds: number) {
  const sounds: Float32Array[] = [];
  const turns: Turn[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const [speaker, clips] of cast.entries()) {
      const sound = await soundOf(clips[round]);
      const startMs = turns.at(-1)?.endMs ?? 0;
      sounds.push(sound);
      turns.push({ speaker: `${speaker}`, startMs, endMs: startMs + lengthMs(sound) });
    }
  }
  return { sound: joined(...sounds), turns };
}
