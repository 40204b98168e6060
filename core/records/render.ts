import { z } from 'zod';
import { Milliseconds } from '../transcript/model.ts';
import { Count, Id, Timestamp } from './common.ts';
import { ServiceJob } from './service-job.ts';

/** The bucket removes it a day or two after that. */
export const RENDER_KEPT_DAYS = 2;

export const ORIGINAL_FREED =
  "This file's original was removed to free up space, so there is nothing to render from. Upload it again.";

export const RenderKind = z
  .enum(['video', 'mp3', 'soft-mp4', 'soft-mkv'])
  .describe('An MP4 with captions burnt in, the sound alone, or the original with tracks added.');
export type RenderKind = z.infer<typeof RenderKind>;

export const RENDER_FILES: Record<RenderKind, { extension: string; contentType: string }> = {
  video: { extension: 'mp4', contentType: 'video/mp4' },
  mp3: { extension: 'mp3', contentType: 'audio/mpeg' },
  'soft-mp4': { extension: 'mp4', contentType: 'video/mp4' },
  'soft-mkv': { extension: 'mkv', contentType: 'video/x-matroska' },
};

export function isSoft(kind: RenderKind): kind is 'soft-mp4' | 'soft-mkv' {
  return kind === 'soft-mp4' || kind === 'soft-mkv';
}

export const Render = z.object({
  id: Id,
  transcription_id: Id,
  clip_id: Id.nullable(),
  kind: RenderKind,
  file_name: z.string(),
  revision: Count.describe('The revision that its captions are from, whatever is edited later.'),
  duration_ms: Milliseconds,
  has_subtitles: z.boolean().describe('Whether an SRT comes with it.'),
  status: ServiceJob.shape.status,
  percent: Count,
  seconds_left: Count.nullable().describe('Null until it can be estimated.'),
  error_message: z.string().nullable(),
  notices: z.array(z.string()),
  bytes: Count.nullable(),
  created_at: Timestamp,
  expires_at: Timestamp.nullable().describe(`${RENDER_KEPT_DAYS} days after it ended.`),
});
export type Render = z.infer<typeof Render>;
