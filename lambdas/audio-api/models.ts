import { ApiError } from '#core/api/errors.ts';
import { jsonAnswer } from '#core/audio-api/answers.ts';
import type { Reply } from './call.ts';

/** Programs look for names that they know. Each of them means whatever the site recognises with. */
const MODELS = [
  'whisper-1',
  'gpt-transcribe',
  'gpt-4o-transcribe',
  'gpt-4o-mini-transcribe',
  'gpt-4o-mini-transcribe-2025-12-15',
  'gpt-4o-transcribe-diarize',
].map((id) => ({ id, object: 'model', created: 0, owned_by: 'cuewright' }));

export function listModels(): Reply {
  return { status: 200, answer: jsonAnswer({ object: 'list', data: MODELS }) };
}

export function getModel(wanted: string): Reply {
  const model = MODELS.find(({ id }) => id === wanted);
  if (!model) throw new ApiError('NOT_FOUND', 'There is no such model.');
  return { status: 200, answer: jsonAnswer(model) };
}
