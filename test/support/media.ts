/** Makes odd files from the speech fixtures, prepares them, and checks what comes out. */
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { writePlaybackCopy } from '#engine/media/playback-copy.ts';
import { prepareAudio, type PrepareAudioOptions } from '#engine/media/prepare-audio.ts';
import { fixture } from './fixture.ts';
import { excerpt, locate } from './media-sounds.ts';
import { writeMedia, type MediaSpec } from './media-writer.ts';

const folder = mkdtempSync(join(inject('scratch'), 'media-'));

let fileCount = 0;
export const scratchPath = (name = 'file') => join(folder, `${fileCount++}-${name}`);

export const make = (spec: MediaSpec, name?: string) => writeMedia(scratchPath(name), spec);
export const makeWav = (...channels: Float32Array[]) =>
  make({ format: 'wav', tracks: [{ codec: 'pcm_s16le', channels }] });

export function save(content: string | Uint8Array, name?: string) {
  const path = scratchPath(name);
  writeFileSync(path, content);
  return path;
}

export const concatenate = (...paths: string[]) =>
  save(Buffer.concat(paths.map((path) => readFileSync(path))));

export function truncate(path: string, share: number) {
  const bytes = readFileSync(path);
  return save(bytes.subarray(0, Math.floor(bytes.length * share)));
}

const sourceAt = (location: string) =>
  location.startsWith('http:') ? { url: location } : { path: location };

/** Prepares a path or address. Adds the WAV's samples, and the notices' codes. */
export async function prepare(location: string, options: Partial<PrepareAudioOptions> = {}) {
  const { wavPath = scratchPath('prepared.wav') } = options;
  const prepared = await prepareAudio({ ...options, source: sourceAt(location), wavPath });
  const data = new Uint8Array(readFileSync(wavPath).subarray(44));
  const sound = new Float32Array(new Int16Array(data.buffer)).map((sample) => sample / 0x7fff);
  return { ...prepared, wavPath, sound, codes: prepared.notices.map(({ code }) => code) };
}

/** Both passes. `path` is what a browser would be given. */
export async function prepareForPlayback(location: string, { track, audioOnly }: Choices = {}) {
  const prepared = await prepare(location, { track });
  const outPath = scratchPath('playback');
  const copy = await writePlaybackCopy({
    source: sourceAt(location),
    outPath,
    prepared,
    audioOnly,
  });
  return { prepared, copy, outPath, path: copy.kind === 'original' ? location : outPath };
}
type Choices = { track?: number | 'all'; audioOnly?: boolean };

export const speech = (await prepare(fixture('speech.mp3'))).sound;
export const SPEECH_MS = 9104;

/** A moment in each of the fixture's three sentences. */
export const SENTENCES_MS = [600, 3900, 7000];
const PIECE_MS = 400;

/** Expects the fixture's speech to be in `sound`, starting at `atMs`. */
export function expectSpeech(
  sound: Float32Array,
  { atMs = 0, withinMs = 2, moments = SENTENCES_MS, likeness = 0.9 } = {},
) {
  for (const momentMs of moments) {
    const piece = excerpt(speech, momentMs, momentMs + PIECE_MS);
    const found = locate(sound, piece, atMs + momentMs, withinMs + 5);
    expect(found.likeness, `likeness at ${momentMs} ms`).toBeGreaterThan(likeness);
    expect(Math.abs(found.lateMs), `error at ${momentMs} ms`).toBeLessThanOrEqual(withinMs);
  }
}
