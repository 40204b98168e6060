import { presentVoices } from '#lambdas/domain/speakers/known-voices.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeKnownVoices } from '#lambdas/store/known-voices.ts';

/** A voice that is already gone counts as forgotten. */
export const forgetVoice: Handler<'forgetVoice'> = async ({ runtime, gate }, input) => {
  const { workspace } = await gate.openWorkspace(input.id);
  const left = await changeKnownVoices(runtime, workspace, (voices) => {
    const others = voices.filter(({ id }) => id !== input.voiceId);
    return others.length < voices.length ? others : undefined;
  });
  return presentVoices(left);
};
