import { Tensor } from 'onnxruntime-node';
import { argMax, splitRows, stack } from '../numbers.ts';
import { floatsOf } from '../onnx/sessions.ts';
import type { Parakeet } from './model.ts';
import { Search } from './search.ts';
import type { Outlook, Path, Steering, WrittenToken } from './search.ts';

const NOTHING = new Float32Array();

export interface DecodeRequest extends Omit<Steering, 'pieces'> {
  /** The upper encoder's frames. */
  audio: Float32Array[];
}

interface Row {
  path: Path;
  frame: Float32Array;
}

function matrixOf(rows: Float32Array[]): Tensor {
  return new Tensor(stack(Float32Array, rows), [rows.length, rows[0]?.length ?? 0]);
}

async function lookAhead({ decoder, manifest }: Parakeet, rows: Row[]): Promise<Outlook[]> {
  // The blank also stands for the start of the text.
  const blank = manifest.pieces.length;
  const outputs = await decoder.run({
    tokens: new Tensor(Int32Array.from(rows, ({ path }) => path.tokens.at(-1)?.token ?? blank)),
    memory: matrixOf(rows.map(({ path }) => path.memory)),
    audio: matrixOf(rows.map(({ frame }) => frame)),
  });
  const rowsOf = (name: string): Float32Array[] => splitRows(floatsOf(outputs[name]), rows.length);
  const [memories, durationScores] = [rowsOf('nextMemory'), rowsOf('durationScores')];
  return rowsOf('tokenScores').map((scores, row) => ({
    scores,
    memory: memories[row] ?? NOTHING,
    frames: manifest.durations[argMax(durationScores[row] ?? NOTHING)] ?? 1,
  }));
}

/** Each window's tokens. The windows go in step, so that the weights are read once for all. */
export async function decode(
  model: Parakeet,
  requests: readonly DecodeRequest[],
): Promise<WrittenToken[][]> {
  const { decoderLayers, decoderWidth, pieces } = model.manifest;
  const noMemory = new Float32Array(decoderLayers * 2 * decoderWidth);
  const searches = requests.map(({ audio, ...steering }) => ({
    audio,
    search: new Search(audio.length, noMemory, { ...steering, pieces }),
  }));

  for (;;) {
    const rows = searches.flatMap(({ audio, search }) =>
      search.due.map((path) => ({ path, frame: audio[path.frame] ?? NOTHING })),
    );
    if (rows.length === 0) return searches.map(({ search }) => search.best);
    const outlooks = await lookAhead(model, rows);
    for (const { search } of searches) search.advance(outlooks.splice(0, search.due.length));
  }
}
