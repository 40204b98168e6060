import { z } from 'zod';
import { Clip, Cut } from '../../clips/clip.ts';
import { OwnLook } from '../../looks/built-in-looks.ts';
import { Look } from '../../looks/look.ts';
import { Count, Id } from '../../records/common.ts';
import { Render, RenderKind } from '../../records/render.ts';
import type { Endpoint } from '../endpoint.ts';
import { SignedUrl } from './transcripts.ts';

export const MAX_BACKDROP_BYTES = 3_000_000;
const MAX_THUMBNAILS = 100;

const Looks = z.object({ looks: z.array(Look) });
const RenderRef = z.object({ id: Id, renderId: Id });

/** Clips, renders, and the looks that captions are drawn in. */
export const video = {
  listClips: {
    method: 'GET',
    path: '/api/transcriptions/{id}/clips',
    summary: "List a file's clips, oldest first",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'video',
    input: z.object({ id: Id }),
    output: z.object({ clips: z.array(Clip), backdropUrl: SignedUrl.nullable() }),
    needs: ['media:read'],
  },
  saveClip: {
    method: 'PUT',
    path: '/api/transcriptions/{id}/clips',
    summary:
      'Add a clip, or replace the one that has its id. The answer is 409 if its version is old',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'video',
    input: z.object({ id: Id, clip: Clip }),
    output: Clip,
    needs: [],
  },
  deleteClip: {
    method: 'DELETE',
    path: '/api/transcriptions/{id}/clips/{clipId}',
    summary: 'Delete a clip. What was rendered of it stays',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'video',
    input: z.object({ id: Id, clipId: Id }),
    output: z.object({ success: z.literal(true) }),
    needs: [],
  },
  setBackdrop: {
    method: 'PUT',
    path: '/api/transcriptions/{id}/backdrop',
    summary: 'Give a recording that has no picture an image to be shown over',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'video',
    input: z.object({
      id: Id,
      contentType: z.enum(['image/jpeg', 'image/png', 'image/webp']),
      base64: z.base64().max((4 * MAX_BACKDROP_BYTES) / 3, 'A backdrop is at most 3 MB.'),
    }),
    output: z.object({ backdropUrl: SignedUrl }),
    needs: ['media:read', 'media:write'],
  },
  startRender: {
    method: 'POST',
    path: '/api/transcriptions/{id}/renders',
    summary: 'Start rendering a video, an MP3, or a copy with subtitles that can be switched on',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'video',
    input: z.object({
      id: Id,
      kind: RenderKind.default('video'),
      clipId: Id.optional().describe('A saved clip, in place of `cut`.'),
      cut: Cut.prefault({}),
      revision: Count.min(1)
        .optional()
        .describe("Of the captions' document. By default, the current one."),
      allVersions: z
        .boolean()
        .default(false)
        .describe('A soft copy gets a track for each version.'),
    }),
    output: Render,
    status: 201,
    needs: ['media:read', 'media:write', 'site:write', 'jobs:start'],
  },
  listRenders: {
    method: 'GET',
    path: '/api/transcriptions/{id}/renders',
    summary: "List a file's latest renders that have not expired, newest first",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'video',
    input: z.object({ id: Id }),
    output: z.object({
      renders: z.array(Render),
      leftToday: Count.describe("How many more the account's plan allows today."),
      maxMinutes: z.number().describe('The longest that the plan allows.'),
    }),
    needs: ['site:write'],
  },
  getRender: {
    method: 'GET',
    path: '/api/transcriptions/{id}/renders/{renderId}',
    summary: 'Get how far a render has come and, once it has succeeded, where to download it',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'video',
    input: RenderRef,
    output: Render.extend({
      url: SignedUrl.nullable(),
      subtitlesUrl: SignedUrl.nullable().describe("An SRT on the render's own clock."),
    }),
    needs: ['media:read'],
  },
  deleteRender: {
    method: 'DELETE',
    path: '/api/transcriptions/{id}/renders/{renderId}',
    summary: 'Cancel a render, which then costs nothing, or remove a finished one',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'video',
    input: RenderRef,
    output: z.object({ success: z.literal(true) }),
    needs: ['media:delete'],
  },
  getThumbnails: {
    method: 'GET',
    path: '/api/thumbnails',
    summary: 'Get the addresses of small WebP images of videos',
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'video',
    input: z.object({
      ids: z
        .string()
        .transform((list) => [...new Set(list.split(','))])
        .pipe(z.array(Id).max(MAX_THUMBNAILS, `Ask for at most ${MAX_THUMBNAILS} at a time.`))
        .describe('Of transcriptions, with commas between.'),
    }),
    output: z.object({ thumbnails: z.array(z.object({ id: Id, url: SignedUrl })) }),
    needs: ['media:read'],
  },
  listLooks: {
    method: 'GET',
    path: '/api/workspaces/{id}/looks',
    summary: "List a workspace's own caption looks",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'workspaces',
    input: z.object({ id: Id }),
    output: Looks,
    needs: [],
  },
  saveLook: {
    method: 'PUT',
    path: '/api/workspaces/{id}/looks',
    summary: 'Add a look, or replace the one that has its name',
    access: 'user',
    role: 'editor',
    lambda: 'workspaces',
    input: z.object({ id: Id, look: OwnLook }),
    output: Looks,
    needs: [],
  },
  deleteLook: {
    method: 'DELETE',
    path: '/api/workspaces/{id}/looks',
    summary: 'Delete a look. Tracks and clips that have it keep it',
    access: 'user',
    role: 'editor',
    lambda: 'workspaces',
    input: z.object({ id: Id, name: z.string().max(40) }),
    output: Looks,
    needs: [],
  },
} as const satisfies Record<string, Endpoint>;
