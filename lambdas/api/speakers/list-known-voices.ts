import { presentVoices } from '#lambdas/domain/speakers/known-voices.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getKnownVoices } from '#lambdas/store/known-voices.ts';

export const listKnownVoices: Handler<'listKnownVoices'> = async ({ runtime, gate }, { id }) => {
  const { workspace } = await gate.openWorkspace(id);
  return presentVoices(await getKnownVoices(runtime, workspace));
};
