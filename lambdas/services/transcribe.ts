import { TranscribeClient } from '@aws-sdk/client-transcribe';
import { perRuntime } from '../runtime/runtime.ts';

export const transcribe = perRuntime(
  (runtime) => new TranscribeClient(runtime.clientConfig('TRANSCRIBE')),
);
