import { z } from 'zod';
import { Id } from '../../records/common.ts';
import { ServiceJob } from '../../records/service-job.ts';
import { SpeakerCount } from '../../records/transcription.ts';
import { KnownVoice, NameSuggestion } from '../../records/voices.ts';
import type { Endpoint } from '../endpoint.ts';
import { BaseRevision } from './transcripts.ts';

const KnownVoices = z.object({ voices: z.array(KnownVoice) });

export const speakers = {
  relabelSpeakers: {
    method: 'POST',
    path: '/api/transcriptions/{id}/speakers',
    summary: "Start a job that labels the speakers again from the file's voices, as a new revision",
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'speakers',
    input: z.object({
      id: Id,
      baseRevision: BaseRevision,
      speaker_count: SpeakerCount.nullable().describe('Null has the speakers counted.'),
    }),
    output: ServiceJob,
    creates: true,
    needs: ['jobs:start', 'site:write'],
  },
  rememberVoice: {
    method: 'POST',
    path: '/api/transcriptions/{id}/known-voices',
    summary: "Remember a named speaker's voice in the file's workspace",
    access: 'user',
    role: 'editor',
    lambda: 'speakers',
    input: z.object({ id: Id, baseRevision: BaseRevision, speakerId: z.string() }),
    output: KnownVoices,
    creates: true,
    needs: ['media:read'],
  },
  listKnownVoices: {
    method: 'GET',
    path: '/api/workspaces/{id}/known-voices',
    summary: 'List the voices that a workspace remembers',
    access: 'user',
    role: 'viewer',
    lambda: 'speakers',
    input: z.object({ id: Id }),
    output: KnownVoices,
    needs: [],
  },
  forgetVoice: {
    method: 'DELETE',
    path: '/api/workspaces/{id}/known-voices/{voiceId}',
    summary: 'Forget a voice. Names in transcripts stay',
    access: 'user',
    role: 'editor',
    lambda: 'speakers',
    input: z.object({ id: Id, voiceId: Id }),
    output: KnownVoices,
    needs: [],
  },
  suggestNames: {
    method: 'GET',
    path: '/api/transcriptions/{id}/name-suggestions',
    summary: 'Suggest names for the speakers who have none and sound like a known voice',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'speakers',
    input: z.object({ id: Id }),
    output: z.object({ suggestions: z.array(NameSuggestion) }),
    needs: ['media:read'],
  },
  dismissSuggestion: {
    method: 'DELETE',
    path: '/api/transcriptions/{id}/name-suggestions/{voiceId}',
    summary: "Stop suggesting a known voice's name for this file",
    access: 'user',
    role: 'editor',
    lambda: 'speakers',
    input: z.object({ id: Id, voiceId: Id }),
    output: z.object({}),
    needs: [],
  },
} as const satisfies Record<string, Endpoint>;
