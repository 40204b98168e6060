import { z } from 'zod';
import { Id } from '../../records/common.ts';
import { NamedPreset } from '../../records/named-preset.ts';
import { ServiceJob } from '../../records/service-job.ts';
import { Frames } from '../../transcript/model.ts';
import type { Endpoint } from '../endpoint.ts';

const Presets = z.object({ presets: z.array(NamedPreset) });

/** What subtitles are checked against before they are delivered. */
export const delivery = {
  findShots: {
    method: 'POST',
    path: '/api/transcriptions/{id}/shots',
    summary:
      "Start a job that finds the video's shot changes, or get the one that has been started",
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'transcripts',
    input: z.object({ id: Id }),
    output: ServiceJob,
    needs: ['jobs:start'],
  },
  getShots: {
    method: 'GET',
    path: '/api/transcriptions/{id}/shots',
    summary: "Get the video's frame rate and shot changes, which a save can give to a transcript",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'transcripts',
    input: z.object({ id: Id }),
    output: z.object({ frames: Frames.nullable().describe('Null until they have been found.') }),
    needs: ['media:read'],
  },
  listPresets: {
    method: 'GET',
    path: '/api/workspaces/{id}/presets',
    summary: "List a workspace's own caption presets",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'workspaces',
    input: z.object({ id: Id }),
    output: Presets,
    needs: [],
  },
  savePreset: {
    method: 'PUT',
    path: '/api/workspaces/{id}/presets',
    summary: 'Add a caption preset, or replace the one that has its label',
    access: 'user',
    role: 'editor',
    lambda: 'workspaces',
    input: z.object({ id: Id, preset: NamedPreset }),
    output: Presets,
    needs: [],
  },
  deletePreset: {
    method: 'DELETE',
    path: '/api/workspaces/{id}/presets',
    summary: 'Delete a caption preset. Tracks that were laid out to it keep its limits',
    access: 'user',
    role: 'editor',
    lambda: 'workspaces',
    input: z.object({ id: Id, label: z.string().max(80) }),
    output: Presets,
    needs: [],
  },
} as const satisfies Record<string, Endpoint>;
