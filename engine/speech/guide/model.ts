import type { InferenceSession } from 'onnxruntime-node';
import { openGraph } from '../onnx/sessions.ts';
import { loadModel } from '../whisper/model.ts';
import type { Model } from '../whisper/model.ts';

/** A small Whisper that writes nothing. It says what is speech, in which language, and when. */
export interface Guide extends Model {
  aligner: InferenceSession;
}

export async function loadGuide(folder: string): Promise<Guide> {
  return { ...(await loadModel(folder)), aligner: await openGraph(folder, 'aligner') };
}
