import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { dismissSuggestion } from './dismiss-suggestion.ts';
import { forgetVoice } from './forget-voice.ts';
import { listKnownVoices } from './list-known-voices.ts';
import { relabelSpeakers } from './relabel-speakers.ts';
import { rememberVoice } from './remember-voice.ts';
import { suggestNames } from './suggest-names.ts';

export const handler = serveApi<'speakers'>({
  dismissSuggestion,
  forgetVoice,
  listKnownVoices,
  relabelSpeakers,
  rememberVoice,
  suggestNames,
});
