import { z } from 'zod';
import type { Safetensors } from './safetensors.ts';

export const WEIGHTS_FILE = 'model.safetensors';

export const FamilyName = z.enum(['whisper', 'guide', 'parakeet']);
export type FamilyName = z.infer<typeof FamilyName>;

export interface BuildJob {
  /** The checkpoint's folder. */
  from: string;
  weights: Safetensors;
  to: string;
}

/** Writes a checkpoint's 8-bit ONNX graphs, and gives what its manifest should say. */
export type Builder = (job: BuildJob) => Promise<object>;

/** Models that share an architecture, and are built the same way. */
export interface ModelFamily {
  title: string;
  /** What a checkpoint has beside its weights. */
  settingsFiles: readonly string[];
  /** The built folder's name. Raise its number with any change to what the folder holds. */
  build: string;
  /** Builders are loaded only when needed, which is once in a model's life. */
  loadBuilder(): Promise<Builder>;
}

const WHISPER_FILES = ['config.json', 'generation_config.json', 'vocab.json'];

export const FAMILIES: Record<FamilyName, ModelFamily> = {
  whisper: {
    title: 'Whisper',
    settingsFiles: WHISPER_FILES,
    build: 'build-2',
    loadBuilder: async () => (await import('../whisper/build/build-whisper.ts')).buildWhisper,
  },
  /** A Whisper that can also time a text that it is given. */
  guide: {
    title: 'Whisper',
    settingsFiles: WHISPER_FILES,
    build: 'guide-1',
    loadBuilder: async () => (await import('../guide/build-guide.ts')).buildGuide,
  },
  parakeet: {
    title: 'Parakeet',
    settingsFiles: ['config.json', 'tokenizer.json'],
    build: 'parakeet-1',
    loadBuilder: async () => (await import('../parakeet/build/build-parakeet.ts')).buildParakeet,
  },
};
