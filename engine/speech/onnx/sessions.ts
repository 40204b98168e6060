import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import type { Tensor } from 'onnxruntime-node';

/** Added to an attention score, this hides what it is for. */
export const HIDDEN = -1e9;

const ERRORS_ONLY = 3;

export function floatsOf(tensor: Tensor | undefined): Float32Array {
  if (tensor?.data instanceof Float32Array) return tensor.data;
  throw new TypeError('The model gave no numbers where some were expected.');
}

export function bytesOf(tensor: Tensor | undefined): Int8Array {
  if (tensor?.data instanceof Int8Array) return tensor.data;
  throw new TypeError('The model gave no bytes where some were expected.');
}

export interface GraphOptions {
  /**
   * Graphs are written as they should run, so optimising them would only delay the start. But the
   * runtime has a faster layout for pictures, which only it can put in.
   */
  hasPictures?: boolean;
}

export function openGraph(
  folder: string,
  name: string,
  options?: GraphOptions,
): Promise<InferenceSession> {
  return openSession(join(folder, `${name}.onnx`), options);
}

/** `graph` is a file's path, or its bytes. */
export function openSession(
  graph: string | Uint8Array,
  { hasPictures = false }: GraphOptions = {},
): Promise<InferenceSession> {
  // The runtime reports usage to its maker unless this is set before its first session.
  // oxlint-disable-next-line no-restricted-properties
  process.env.ORT_DISABLE_TELEMETRY = '1';

  const options: InferenceSession.SessionOptions = {
    logSeverityLevel: ERRORS_ONLY,
    graphOptimizationLevel: hasPictures ? 'all' : 'disabled',
    // A plan is made for each shape of input, and takes a block of memory beside the first run's.
    enableMemPattern: false,
    intraOpNumThreads: availableParallelism(),
    extra: {
      session: {
        // Each graph has its own threads, which would spin on the cores that the next one needs.
        force_spinning_stop: '1',
        // On a busy machine, a longer spin holds the core that the awaited thread could have had.
        intra_op: { spin_duration_us: '50' },
      },
    },
  };
  // The two calls are different overloads.
  return typeof graph === 'string'
    ? InferenceSession.create(graph, options)
    : InferenceSession.create(graph, options);
}

function isGraph(part: unknown): part is InferenceSession {
  return part instanceof Object && 'release' in part;
}

/** Frees the memory of each graph that a model holds. */
export async function releaseGraphs(model: object): Promise<void> {
  const graphs = Object.values(model).filter(isGraph);
  await Promise.all(graphs.map((graph) => graph.release()));
}
