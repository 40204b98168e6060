// How a file's speech sounds, kept beside its transcript so that speakers can be found again.
// Ten hours may take 150 MB, so it is streamed as gzipped lines of JSON: a head, then the samples.
import { createInterface } from 'node:readline';
import { pipeline, Readable, type Transform } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { Voices } from '#engine/speech/speakers/voices.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { resultKey } from './object-keys.ts';
import { openObject, uploadStream } from './objects.ts';
import type { AttemptRef, StoredVoices } from './transcription-record.ts';

const FORMAT = 1;

const Head = z.looseObject({ format: z.literal(FORMAT) });

/** An error on either side reaches whoever reads the result. */
function through(source: Readable, transform: Transform): Readable {
  return pipeline(source, transform, () => undefined);
}

function* linesOf({ samples, ...rest }: Voices): Generator<string> {
  yield `${JSON.stringify({ format: FORMAT, ...rest })}\n`;
  for (const sample of samples) yield `${JSON.stringify(sample)}\n`;
}

/** Gives what the record keeps of them. With no samples, nothing is stored. */
export async function writeFileVoices(
  runtime: Runtime,
  attempt: AttemptRef,
  voices: Voices | undefined,
): Promise<StoredVoices | undefined> {
  if (!voices?.samples.length) return undefined;
  const key = resultKey(attempt, 'voices');
  const body = through(Readable.from(linesOf(voices)), createGzip());
  await uploadStream(runtime, key, body, 'application/gzip');
  return { key, space: voices.space };
}

export async function readFileVoices(runtime: Runtime, { key }: StoredVoices): Promise<Voices> {
  const input = through(await openObject(runtime, key), createGunzip());
  const lines: unknown[] = [];
  for await (const line of createInterface({ input })) lines.push(JSON.parse(line));
  const [head, ...samples] = lines;
  return Voices.parse({ ...Head.parse(head), samples });
}
