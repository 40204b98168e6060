import type { ChunkResult } from './chunk-result.ts';
import { planChunks, readChunk } from './chunks.ts';
import type { RecogniseOptions, Recogniser } from './recogniser.ts';

/** Recognises a WAV's chunks one after another, where the pipeline gives each to a function. */
export async function recogniseWav(
  recogniser: Recogniser,
  wavPath: string,
  options: RecogniseOptions,
): Promise<ChunkResult[]> {
  const chunks = await planChunks(wavPath);
  const totalMs = chunks.at(-1)?.endMs ?? 0;
  const results: ChunkResult[] = [];
  for (const chunk of chunks) {
    const { startMs, endMs } = chunk;
    const result = await recogniser.recognise(await readChunk(wavPath, chunk), chunk, {
      ...options,
      onProgress: (done) => options.onProgress((startMs + done * (endMs - startMs)) / totalMs),
    });
    results.push(result);
  }
  return results;
}
