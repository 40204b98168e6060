// A user's renders of the last few days are one item, so the daily limit is one conditional write.
// How far each has come is in its job, which has the same id.
import { z } from 'zod';
import { CutPlan, SubtitleTrack } from '#core/clips/render-plan.ts';
import { Count } from '#core/records/common.ts';
import { Render } from '#core/records/render.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { readDocument, writeDocument } from './documents.ts';
import { renderKey } from './object-keys.ts';
import { getItem, type Place } from './table.ts';
import type { TranscriptionRef } from './transcription-record.ts';
import { changeItem } from './versioned.ts';

const RenderEntry = Render.pick({
  id: true,
  transcription_id: true,
  clip_id: true,
  kind: true,
  revision: true,
  duration_ms: true,
  has_subtitles: true,
  created_at: true,
}).extend({
  /** It failed or was cancelled, and so doesn't count. */
  is_refunded: z.boolean().optional(),
  is_removed: z.boolean().optional(),
});
export type RenderEntry = z.infer<typeof RenderEntry>;

const RenderList = z.object({ renders: z.array(RenderEntry), version: Count });
type RenderList = z.infer<typeof RenderList>;

function placeOf(userId: string): Place {
  return { table: 'USERS_TABLE', pk: userId, sk: 'renders' };
}

/** Oldest first. */
export async function getRenderEntries(runtime: Runtime, userId: string): Promise<RenderEntry[]> {
  return (await getItem(runtime, placeOf(userId), RenderList))?.renders ?? [];
}

export async function changeRenderEntries(
  runtime: Runtime,
  userId: string,
  change: (entries: RenderEntry[]) => RenderEntry[] | undefined,
): Promise<void> {
  const item = { place: placeOf(userId), schema: RenderList, initial: { renders: [], version: 0 } };
  await changeItem<RenderList>(runtime, item, (now) => {
    const renders = change(now.renders);
    return renders && { ...now, renders };
  });
}

/** What a render was asked for, with its captions as they then were. */
const RenderOrder = z.object({
  version: z.literal(1),
  /** The sound tracks that were transcribed. */
  tracks: z.array(Count),
  plan: CutPlan,
  /** Only for a soft copy. */
  subtitles: z.array(SubtitleTrack),
});
export type RenderOrder = Omit<z.infer<typeof RenderOrder>, 'version'>;

export function readRenderOrder(
  runtime: Runtime,
  file: TranscriptionRef,
  id: string,
): Promise<RenderOrder> {
  return readDocument(runtime, renderKey(file, id, 'order.json'), RenderOrder);
}

export function writeRenderOrder(
  runtime: Runtime,
  file: TranscriptionRef,
  id: string,
  order: RenderOrder,
): Promise<void> {
  return writeDocument(runtime, renderKey(file, id, 'order.json'), { version: 1, ...order });
}
