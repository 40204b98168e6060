import type { InferenceSession } from 'onnxruntime-node';
import { openGraph } from '../onnx/sessions.ts';

export interface Sessions {
  lowerEncoder: InferenceSession;
  upperEncoder: InferenceSession;
  decoder: InferenceSession;
}

export async function openSessions(folder: string): Promise<Sessions> {
  return {
    lowerEncoder: await openGraph(folder, 'lower-encoder'),
    upperEncoder: await openGraph(folder, 'upper-encoder'),
    decoder: await openGraph(folder, 'decoder'),
  };
}
