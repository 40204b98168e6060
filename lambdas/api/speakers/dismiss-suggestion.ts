import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getKnownVoices } from '#lambdas/store/known-voices.ts';

export const dismissSuggestion: Handler<'dismissSuggestion'> = async (call, { id, voiceId }) => {
  const { runtime, gate } = call;
  const { record: before } = await gate.openTranscription(id);
  await findAndChange(runtime, before, async (record) => {
    // Only voices that are still known stay on the list, which keeps it short.
    const wanted = [...(record.dismissed_voices ?? []), voiceId];
    const known = (await getKnownVoices(runtime, record)).map((voice) => voice.id);
    return { ...record, dismissed_voices: known.filter((each) => wanted.includes(each)) };
  });
  return {};
};
