import type { InferenceSession } from 'onnxruntime-node';
import { readManifest } from '../models/manifest.ts';
import { openGraph } from '../onnx/sessions.ts';
import { Manifest } from './manifest.ts';

/** The quarter of Parakeet that knows voices. */
export interface LowerParakeet {
  manifest: Manifest;
  front: InferenceSession;
  lowerEncoder: InferenceSession;
}

/** The rest, which writes words. */
export interface UpperParakeet {
  upperEncoder: InferenceSession;
  decoder: InferenceSession;
}

export type Parakeet = LowerParakeet & UpperParakeet;

export async function loadLowerParakeet(folder: string): Promise<LowerParakeet> {
  return {
    manifest: await readManifest(folder, Manifest),
    front: await openGraph(folder, 'front', { hasPictures: true }),
    lowerEncoder: await openGraph(folder, 'lower-encoder'),
  };
}

export async function loadUpperParakeet(folder: string): Promise<UpperParakeet> {
  return {
    upperEncoder: await openGraph(folder, 'upper-encoder'),
    decoder: await openGraph(folder, 'decoder'),
  };
}
